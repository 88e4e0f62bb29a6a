#include "files/core/output.h"

#include <QRegularExpression>
#include <QSaveFile>

namespace baibian {

std::optional<QString> replaceFile(const QString& path, const QByteArray& bytes)
{
    // The explicit flush() is needed because in Qt 6.4 commit() does not notice a full disk, and
    // installs an empty file.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
        && file.commit())
        return std::nullopt;
    return file.errorString();
}

QString fileNameFor(const QString& text)
{
    // In UTF-8, this many characters stay under the usual limit of 255 bytes.
    constexpr int longest = 60;
    static const QRegularExpression unsafe(R"([/\\:*?"<>|~$%.\p{C}])");
    QString name = QString(text).replace(unsafe, " ").simplified().left(longest);
    if (!name.isValidUtf16())
        name.chop(1);
    return name.isEmpty() ? "Baibian" : name;
}

} // namespace baibian
