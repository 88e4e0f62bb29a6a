#pragma once

#include "engine/core/result.h"

#include <QCoreApplication>
#include <QImage>

namespace baibian::sliding {

struct LoadedPhoto {
    QImage image;
    QString warning; ///< This is a sentence for the player, or empty if nothing is amiss.
};

/// Loads a player's picture and makes it upright, opaque, of a useful size and free of metadata.
/// The functions are slow, so call them on a worker thread. A failure returns its cause.
class PhotoLoader {
    Q_DECLARE_TR_FUNCTIONS(PhotoLoader)

public:
    static constexpr int maxMegapixels = 220;
    static constexpr int maxFileMiB = 512;
    /// A photo is shrunk to this length, unless its short side would fall below shortestSide.
    static constexpr int longestSide = 2400;
    static constexpr int shortestSide = 1200;

    /// Whether these first bytes of a file belong to a picture, even one that cannot be read.
    static bool recognises(const QByteArray& head);

    static Result<LoadedPhoto, QString> fromFile(const QString& path);
    static Result<LoadedPhoto, QString> fromBytes(QByteArray bytes);
    static Result<LoadedPhoto, QString> fromImage(const QImage& image);

    /// Returns the image turned clockwise by this many quarter turns.
    static QImage turned(const QImage& image, int quarterTurns);
    /// Returns the JPEG bytes in which the picture is stored.
    static QByteArray encode(const QImage& image);

private:
    static Result<LoadedPhoto, QString> read(QIODevice& device);
};

} // namespace baibian::sliding
