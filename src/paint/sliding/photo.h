#pragma once

#include "engine/core/result.h"

#include <QCoreApplication>
#include <QImage>

namespace baibian::sliding {

/// Makes a player's picture ready for the board: upright, opaque, of a useful size, and with
/// nothing but its pixels. Slow: for a worker. Failures give their cause.
class Photo {
    Q_DECLARE_TR_FUNCTIONS(Photo)

public:
    static constexpr int maxMegapixels = 220;
    static constexpr int maxFileMiB = 512;
    static constexpr int longestSide = 2400;

    /// By content, whatever the file is called.
    static bool recognises(const QByteArray& head);

    static Result<QImage, QString> fromFile(const QString& path);
    static Result<QImage, QString> fromBytes(QByteArray bytes);
    static Result<QImage, QString> fromImage(const QImage& image);

    /// The content of its stored copy.
    static QByteArray encode(const QImage& image);

private:
    static Result<QImage, QString> read(QIODevice& device);
};

} // namespace baibian::sliding
