#include "files/chips/level_file.h"

#include "files/chips/figures_format.h"
#include "files/chips/level_error_text.h"
#include "files/chips/map_format.h"
#include "files/chips/pack_format.h"
#include "files/core/input.h"

#include <QFileInfo>

namespace baibian::chips {

Result<Pack, InputError> readLevelFile(const QString& path)
{
    auto pack = parseLevelFile(readTextFile(path));
    if (pack && pack->name.isEmpty())
        pack->name = LocalizedName::shortened(QFileInfo(path).fileName());
    return pack;
}

Result<Pack, InputError> parseLevelFile(const Result<QString, InputError>& text)
{
    if (!text)
        return text.error();
    const QStringView content = QStringView(*text).trimmed();
    if (content.isEmpty())
        return InputError{LevelErrorText::noLevels()};
    if (looksLikeFigures(content))
        return parseFigures(*text);
    // A pack with stray text before its first brace still goes to the pack reader, which can
    // explain the error.
    const qsizetype mark = content.indexOf(u"\"baibian-pack\"");
    const bool isInAName =
        mark >= 0 && content.lastIndexOf(u'#', mark) > content.lastIndexOf(u'\n', mark);
    const bool isPack = content.startsWith(u'{') || (mark >= 0 && !isInAName);
    return isPack ? parsePack(*text) : parseMap(*text);
}

} // namespace baibian::chips
