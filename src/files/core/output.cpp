#include "files/core/output.h"

#include <QRegularExpression>
#include <QSaveFile>

namespace baibian {

std::optional<QString> replaceFile(const QString& path, const QByteArray& bytes)
{
    // Flushed here, since in Qt 6.4 commit() doesn't notice a full disk, and puts an empty file in
    // place.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
        && file.commit())
        return std::nullopt;
    return file.errorString();
}

QString fileNameFor(const QString& text)
{
    constexpr int longest = 60; // In UTF-8 that stays under the usual limit of 255 bytes.
    static const QRegularExpression unsafe(R"([/\\:*?"<>|~$%.\p{C}])");
    QString name = QString(text).replace(unsafe, " ").simplified().left(longest);
    if (!name.isValidUtf16())
        name.chop(1);
    return name.isEmpty() ? "Baibian" : name;
}

} // namespace baibian
