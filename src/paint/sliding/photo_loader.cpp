#include "paint/sliding/photo_loader.h"
#include "paint/sliding/photo_metadata.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageReader>
#include <QPainter>

#include <algorithm>
#include <cmath>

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

// Returns the name of a common picture format that Baibian cannot read, or else an empty string.
QString unsupportedFormatOf(const QByteArray& head)
{
    // HEIC and AVIF files begin with a list of four-letter brands.
    const QByteArray brands = head.mid(4, 4) == "ftyp" ? head.mid(8, 24) : QByteArray();
    if (brands.contains("avif") || brands.contains("avis"))
        return "AVIF";
    if (brands.contains("hei") || brands.contains("hev") || brands.contains("mif1"))
        return "HEIC";
    if (head.startsWith("\xff\x0a") || head.mid(4, 4) == "JXL ")
        return "JPEG XL";
    const QByteArray start = head.left(4);
    return start == QByteArrayView("II*\0", 4) || start == QByteArrayView("MM\0*", 4) ? "TIFF" : "";
}

QSize boundedSize(QSize size)
{
    // These limits keep the copy of an extreme panorama within what QPainter and memory allow.
    constexpr double maxLength = 30'000;
    constexpr double maxPixels = 24e6;
    const double longSide = std::max(size.width(), size.height());
    const double shortSide = std::min(size.width(), size.height());
    const double wanted =
        std::max(PhotoLoader::longestSide / longSide, PhotoLoader::shortestSide / shortSide);
    const double scale = std::min(
        {1.0, wanted, maxLength / longSide, std::sqrt(maxPixels / (longSide * shortSide))});
    return (size * scale).expandedTo({1, 1});
}

// Converts a CMYK image by its own colour profile. It returns false if the image has none, or if
// this version of Qt cannot apply it.
bool applyCmykProfile([[maybe_unused]] QImage& image)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (image.format() == QImage::Format_CMYK8888 && image.colorSpace().isValid()) {
        image.convertToColorSpace(QColorSpace::SRgb, QImage::Format_RGB32);
        return true;
    }
#endif
    return false;
}

QImage oriented(const QImage& image, QImageIOHandler::Transformations orientation)
{
    const auto signOf = [&](QImageIOHandler::Transformation flag) {
        return orientation.testFlag(flag) ? -1 : 1;
    };
    const QTransform mirroring = QTransform::fromScale(
        signOf(QImageIOHandler::TransformationMirror), signOf(QImageIOHandler::TransformationFlip));
    return PhotoLoader::turned(image.transformed(mirroring),
                               orientation.testFlag(QImageIOHandler::TransformationRotate90) ? 1
                                                                                             : 0);
}

} // namespace

bool PhotoLoader::recognises(const QByteArray& head)
{
    return !formatOf(head).isEmpty() || !unsupportedFormatOf(head).isEmpty();
}

Result<LoadedPhoto, QString> PhotoLoader::fromFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    return read(file);
}

Result<LoadedPhoto, QString> PhotoLoader::fromBytes(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return read(buffer);
}

Result<LoadedPhoto, QString> PhotoLoader::fromImage(const QImage& image)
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

    // A picture of up to 128 pixels is enlarged to about 1,024, by a whole factor that keeps it
    // crisp.
    constexpr int maxTinySide = 128;
    constexpr int grownSide = 1024;
    const int side = std::max(source.width(), source.height());
    // Painting onto a new image drops all of the original's metadata.
    QImage flat(source.size() * (side <= maxTinySide ? grownSide / side : 1), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), source);
    return LoadedPhoto{flat, {}};
}

QImage PhotoLoader::turned(const QImage& image, int quarterTurns)
{
    return image.transformed(QTransform().rotate(90 * ((quarterTurns + 4) % 4)));
}

QByteArray PhotoLoader::encode(const QImage& image)
{
    constexpr int quality = 93;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "jpeg", quality);
    return buffer.data();
}

Result<LoadedPhoto, QString> PhotoLoader::read(QIODevice& device)
{
    const QByteArray format = formatOf(device.peek(16));
    if (const QString name = unsupportedFormatOf(device.peek(32)); !name.isEmpty())
        return tr("it is a picture in the format %1, which Baibian can’t read. Export it as JPEG "
                  "or PNG from your phone or photo program, and open that")
            .arg(name);
    if (format.isEmpty())
        return tr("it is not a JPEG, PNG, BMP, GIF or WebP picture");
    if (device.size() > qint64{maxFileMiB} * 1024 * 1024)
        return tr("it is larger than the limit of %1 MiB").arg(maxFileMiB);
    if (!QImageReader::supportedImageFormats().contains(format))
        return tr("Qt’s plugin for %1 pictures is not installed")
            .arg(QString::fromLatin1(format).toUpper());
    const JpegCheckResult jpeg = format == "jpeg" ? inspectJpeg(device) : JpegCheckResult();
    if (format == "jpeg" && !jpeg.isComplete)
        return tr("the picture is damaged or cut off");

    // Qt applies the EXIF orientation only in a JPEG.
    const bool needsOrienting = format == "png" || format == "webp";
    const auto orientation =
        needsOrienting ? exifOrientation(device, format) : QImageIOHandler::TransformationNone;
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
    reader.setAutoTransform(!needsOrienting);
    if (size.isValid() && boundedSize(size) != size)
        reader.setScaledSize(boundedSize(size));
    QImage image = reader.read();
    const bool hasFalseColors = jpeg.isCmyk && !applyCmykProfile(image);
    auto photo = fromImage(oriented(image, orientation));
    if (photo && hasFalseColors)
        photo->warning = tr("This photo is in print colours (CMYK), so its colours may be off. "
                            "Saving it as an RGB picture puts them right.");
    return photo;
}

} // namespace baibian::sliding
