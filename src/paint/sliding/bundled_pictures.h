#pragma once

#include <QImage>
#include <QList>

namespace baibian::sliding {

/// A square picture for the sliding puzzle that is built into the program.
struct BundledPicture {
    QString id;
    QString name;

    static QList<BundledPicture> all();
    /// Renders the picture at this size. It is slow, so call it on a worker thread.
    static QImage render(const QString& id, int side);
};

} // namespace baibian::sliding
