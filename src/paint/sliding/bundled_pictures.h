#pragma once

#include <QImage>
#include <QList>

namespace baibian::sliding {

/// A square picture inside the program.
struct BundledPicture {
    QString id;
    QString name;

    static QList<BundledPicture> all();
    /// Slow: for a worker.
    static QImage render(const QString& id, int side);
};

} // namespace baibian::sliding
