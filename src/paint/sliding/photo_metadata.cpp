#include "paint/sliding/photo_metadata.h"

#include <QIODevice>
#include <QtEndian>

#include <libexif/exif-data.h>

#include <algorithm>
#include <array>
#include <memory>

namespace baibian::sliding {
namespace {

// Returns the content of the EXIF chunk. A PNG chunk is a length, a name, the content and a
// checksum. A WebP chunk is a name, a length, and the content padded to an even length.
QByteArray exifChunk(QIODevice& device, bool isPng)
{
    constexpr qint64 maxExifBytes = 1 << 16;
    device.seek(isPng ? 8 : 12);
    for (QByteArray header = device.read(8); header.size() == 8; header = device.read(8)) {
        const qint64 length = isPng ? qFromBigEndian<quint32>(header.constData())
                                    : qFromLittleEndian<quint32>(header.constData() + 4);
        if (isPng ? header.endsWith("eXIf") : header.startsWith("EXIF"))
            return device.read(std::min(length, maxExifBytes));
        // Zero bytes are padding and not a chunk, and walking through them would be slow.
        if (header.count('\0') == header.size())
            break;
        device.skip(length + (isPng ? 4 : length % 2));
    }
    return {};
}

} // namespace

JpegCheckResult inspectJpeg(QIODevice& device)
{
    // The segments before the image data are skipped whole, since a thumbnail in them has its own
    // markers.
    constexpr char startOfScan = '\xda';
    JpegCheckResult facts;
    device.seek(2);
    for (QByteArray header = device.read(4);
         header.size() == 4 && header[0] == '\xff' && header[1] != startOfScan;
         header = device.read(4)) {
        // The sixth byte of a frame header is the number of colour channels.
        if (QByteArrayView("\xc0\xc1\xc2").contains(header[1]))
            facts.isCmyk = device.peek(6).endsWith('\4');
        const int length = qFromBigEndian<quint16>(header.constData() + 2);
        const bool isPadding = header[1] == '\xff';
        device.seek(device.pos() + (isPadding ? -3 : std::max(0, length - 2)));
    }

    constexpr qint64 chunkBytes = 1 << 20;
    for (QByteArray chunk; !device.atEnd() && !facts.isComplete;) {
        chunk = chunk.right(1) + device.read(chunkBytes);
        facts.isComplete = chunk.contains("\xff\xd9");
        if (chunk.size() <= 1)
            break;
    }
    return facts;
}

QImageIOHandler::Transformations exifOrientation(QIODevice& device, const QByteArray& format)
{
    // libexif expects the prefix that EXIF data has in a JPEG, which these formats usually leave
    // out.
    const QByteArray prefix("Exif\0\0", 6);
    QByteArray bytes = exifChunk(device, format == "png");
    if (!bytes.startsWith(prefix))
        bytes.prepend(prefix);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.constData()),
                                static_cast<unsigned int>(bytes.size())),
        exif_data_unref);
    const ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < sizeof(ExifShort))
        return QImageIOHandler::TransformationNone;

    // EXIF numbers these orientations from 1 to 8.
    constexpr std::array orientations{QImageIOHandler::TransformationNone,
                                      QImageIOHandler::TransformationMirror,
                                      QImageIOHandler::TransformationRotate180,
                                      QImageIOHandler::TransformationFlip,
                                      QImageIOHandler::TransformationFlipAndRotate90,
                                      QImageIOHandler::TransformationRotate90,
                                      QImageIOHandler::TransformationMirrorAndRotate90,
                                      QImageIOHandler::TransformationRotate270};
    const std::size_t index = exif_get_short(entry->data, exif_data_get_byte_order(data.get())) - 1;
    return index < orientations.size() ? orientations.at(index)
                                       : QImageIOHandler::TransformationNone;
}

} // namespace baibian::sliding
