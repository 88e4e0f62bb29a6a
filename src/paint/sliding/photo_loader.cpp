#include "paint/sliding/photo_loader.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageReader>
#include <QPainter>

#include <algorithm>

namespace baibian::sliding {
namespace {

// Recognises the five supported formats, so that no other installed image plugin ever reads an
// untrusted file.
QByteArray formatOf(const QByteArray& head)
{
    if (head.startsWith("\xff\xd8\xff"))
        return "jpeg";
    if (head.startsWith("\x89PNG"))
        return "png";
    if (head.startsWith("GIF8"))
        return "gif";
    if (head.startsWith("RIFF") && head.mid(8, 4) == "WEBP")
        return "webp";
    return head.startsWith("BM") && head.contains('\0') ? "bmp" : "";
}

// Checks for the JPEG end marker, because Qt silently fills the rest of a truncated JPEG with grey.
bool jpegIsComplete(QIODevice& device)
{
    // The segments before the image data are skipped whole, since a thumbnail in them has its own
    // end marker.
    constexpr char startOfScan = '\xda';
    device.seek(2);
    for (QByteArray header = device.read(4);
         header.size() == 4 && header[0] == '\xff' && header[1] != startOfScan;
         header = device.read(4)) {
        const int length = static_cast<uchar>(header[2]) * 256 + static_cast<uchar>(header[3]);
        const bool isPadding = header[1] == '\xff';
        device.seek(device.pos() + (isPadding ? -3 : std::max(0, length - 2)));
    }
    constexpr qint64 chunkBytes = 1 << 20;
    for (QByteArray chunk; !device.atEnd();) {
        chunk = chunk.right(1) + device.read(chunkBytes);
        if (chunk.contains("\xff\xd9"))
            return true;
        if (chunk.size() <= 1)
            break;
    }
    return false;
}

QSize boundedSize(QSize size)
{
    if (std::max(size.width(), size.height()) <= PhotoLoader::longestSide)
        return size;
    return size.scaled(PhotoLoader::longestSide, PhotoLoader::longestSide, Qt::KeepAspectRatio)
        .expandedTo({1, 1});
}

} // namespace

bool PhotoLoader::recognises(const QByteArray& head)
{
    return !formatOf(head).isEmpty();
}

Result<QImage, QString> PhotoLoader::fromFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    return read(file);
}

Result<QImage, QString> PhotoLoader::fromBytes(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return read(buffer);
}

Result<QImage, QString> PhotoLoader::fromImage(const QImage& image)
{
    if (image.isNull())
        return tr("the picture is damaged or cut off");
    QImage source =
        image.scaled(boundedSize(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    source.setDevicePixelRatio(1);
    if (source.colorSpace().isValid()) {
        source.convertTo(QImage::Format_ARGB32);
        source.convertToColorSpace(QColorSpace::SRgb);
    }

    // A very small picture is enlarged by a whole factor, which keeps it crisp.
    constexpr int iconSide = 128;
    constexpr int grownSide = 1024;
    const int side = std::max(source.width(), source.height());
    // Painting onto a new image drops all of the original's metadata.
    QImage flat(source.size() * (side <= iconSide ? grownSide / side : 1), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), source);
    return flat;
}

QByteArray PhotoLoader::encode(const QImage& image)
{
    constexpr int quality = 93;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "jpeg", quality);
    return buffer.data();
}

Result<QImage, QString> PhotoLoader::read(QIODevice& device)
{
    const QByteArray format = formatOf(device.peek(16));
    if (format.isEmpty())
        return tr("it is not a JPEG, PNG, BMP, GIF or WebP picture");
    if (device.size() > qint64{maxFileMiB} * 1024 * 1024)
        return tr("it is larger than the limit of %1 MiB").arg(maxFileMiB);
    if (!QImageReader::supportedImageFormats().contains(format))
        return tr("Qt’s plugin for %1 pictures is not installed")
            .arg(QString::fromLatin1(format).toUpper());
    if (format == "jpeg" && !jpegIsComplete(device))
        return tr("the picture is damaged or cut off");

    device.seek(0);
    QImageReader reader(&device, format);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > qint64{maxMegapixels} * 1'000'000) {
        return tr("it has %1×%2 pixels, and the limit is %3 megapixels")
            .arg(size.width())
            .arg(size.height())
            .arg(maxMegapixels);
    }
    // The size was checked above. Qt's own limit is raised, since a format that cannot be scaled
    // while it is read needs memory for every pixel.
    QImageReader::setAllocationLimit(8 * maxMegapixels);
    reader.setAutoTransform(true);
    if (size.isValid() && boundedSize(size) != size)
        reader.setScaledSize(boundedSize(size));
    return fromImage(reader.read());
}

} // namespace baibian::sliding
