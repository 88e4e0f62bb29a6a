#include "files/chips/level_file.h"

#include "files/chips/figures_format.h"
#include "files/chips/flaw_text.h"
#include "files/chips/map_format.h"
#include "files/chips/pack_format.h"
#include "files/core/input.h"

#include <QFileInfo>

namespace baibian::chips {

Result<Pack, Problem> readLevelFile(const QString& path)
{
    auto pack = parseLevelFile(readTextFile(path));
    if (pack && pack->name.isEmpty())
        pack->name = Name(QFileInfo(path).fileName().left(Name::maxLength));
    return pack;
}

Result<Pack, Problem> parseLevelFile(const Result<QString, Problem>& text)
{
    if (!text)
        return text.error();
    const QStringView content = QStringView(*text).trimmed();
    if (content.isEmpty())
        return Problem{FlawText::noLevels()};
    if (looksLikeFigures(content))
        return parseFigures(*text);
    // A pack with something before its first brace is told what is wrong with it as a pack.
    const qsizetype mark = content.indexOf(u"\"baibian-pack\"");
    const bool isInAName =
        mark >= 0 && content.lastIndexOf(u'#', mark) > content.lastIndexOf(u'\n', mark);
    const bool isPack = content.startsWith(u'{') || (mark >= 0 && !isInAName);
    return isPack ? parsePack(*text) : parseMap(*text);
}

} // namespace baibian::chips
