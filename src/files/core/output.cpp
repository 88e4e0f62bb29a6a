#include "files/core/output.h"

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

} // namespace baibian
