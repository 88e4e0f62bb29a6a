#pragma once

#include <QImageIOHandler>

// These functions read facts about a picture file that Qt's image plugins do not report. They
// move the device's position.
namespace baibian::sliding {

struct JpegCheckResult {
    /// Whether the end marker is there. Qt silently fills the rest of a truncated JPEG with grey.
    bool isComplete = false;
    bool isCmyk = false;
};

JpegCheckResult inspectJpeg(QIODevice& device);

/// Returns the turn and mirroring that the EXIF data of a "png" or "webp" file asks for.
QImageIOHandler::Transformations exifOrientation(QIODevice& device, const QByteArray& format);

} // namespace baibian::sliding
