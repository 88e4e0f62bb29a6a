#pragma once

#include "engine/core/result.h"

#include <QCoreApplication>
#include <QImage>

namespace baibian::sliding {

/// Loads a player's picture and makes it upright, opaque, of a useful size and free of metadata.
/// The functions are slow, so call them on a worker thread. A failure returns its cause.
class PhotoLoader {
    Q_DECLARE_TR_FUNCTIONS(PhotoLoader)

public:
    static constexpr int maxMegapixels = 220;
    static constexpr int maxFileMiB = 512;
    static constexpr int longestSide = 2400;

    /// Whether these first bytes of a file belong to a supported picture format.
    static bool recognises(const QByteArray& head);

    static Result<QImage, QString> fromFile(const QString& path);
    static Result<QImage, QString> fromBytes(QByteArray bytes);
    static Result<QImage, QString> fromImage(const QImage& image);

    /// Returns the JPEG bytes in which the picture is stored.
    static QByteArray encode(const QImage& image);

private:
    static Result<QImage, QString> read(QIODevice& device);
};

} // namespace baibian::sliding
