#pragma once

#include <QImage>
#include <QList>

namespace baibian::sliding {

/// A square picture for the sliding puzzle that is built into the program.
struct BundledPicture {
    QString id;
    QString name;

    static QList<BundledPicture> all();
    /// Returns the side in pixels at which a picture is sharp on this board in the window as it is
    /// now. It grows in steps, so that resizing the window seldom needs a new picture.
    static int sideFor(QSize tiles);
    /// Renders the picture at this size. It is slow, so call it on a worker thread.
    static QImage render(const QString& id, int side);
};

} // namespace baibian::sliding
