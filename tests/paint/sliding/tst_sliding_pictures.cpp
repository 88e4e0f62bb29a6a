#include "paint/sliding/bundled_pictures.h"
#include "paint/sliding/photo_loader.h"
#include "paint/sliding/tile_painter.h"
#include "support/helpers.h"
#include "support/sliding_examples.h"
#include "support/test_registry.h"

#include <QBuffer>
#include <QtEndian>

namespace baibian::sliding {

namespace {

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format, 95);
    return buffer.data();
}

// Names the strongest colour in each of the top left, top right and bottom left quarters.
QString quarters(const QImage& image)
{
    QString letters;
    for (const QPoint quarter : {QPoint(1, 1), QPoint(3, 1), QPoint(1, 3)}) {
        const QColor color =
            image.pixelColor(quarter.x() * image.width() / 4, quarter.y() * image.height() / 4);
        if (color.red() > 200)
            letters += 'r';
        else
            letters += color.green() > 200 ? 'g' : 'b';
    }
    return letters;
}

// Adds EXIF data as an upright camera writes it: a quarter turn clockwise, and a private remark.
QByteArray withExif(QByteArray jpeg)
{
    const QByteArray exif =
        QByteArray::fromHex(
            "457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000")
        + "at home\xff\xd9";
    return jpeg.insert(2,
                       QByteArray::fromHex("ffe100") + static_cast<char>(exif.size() + 2) + exif);
}

} // namespace

// Adds an EXIF chunk with this orientation to a PNG or a WebP file.
QByteArray withExifChunk(QByteArray file, int orientation)
{
    QByteArray exif =
        QByteArray::fromHex("4d4d002a00000008 0001 0112 0003 00000001 00000000 00000000");
    exif[19] = static_cast<char>(orientation);
    if (file.startsWith("RIFF"))
        return file + "EXIF" + QByteArray::fromHex("1a000000") + exif;
    // A PNG chunk ends in the CRC-32 of its name and content.
    const QByteArray chunk = "eXIf" + exif;
    quint32 sum = ~0U;
    for (const char byte : chunk) {
        sum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1) ^ (sum % 2 * 0xedb88320U);
    }
    QByteArray checksum(4, 0);
    qToBigEndian(~sum, checksum.data());
    return file.insert(33, QByteArray::fromHex("0000001a") + chunk + checksum);
}

class TestSlidingPictures : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void everyFormatIsReadWhateverItsName()
    {
        const Home home;
        for (const char* format : {"jpeg", "png", "bmp", "webp"}) {
            const auto photo = PhotoLoader::fromFile(
                home.write("我的照片.txt", encoded(threeColours({300, 200}), format)));
            QVERIFY2(photo, format);
            QCOMPARE(photo->image.size(), QSize(300, 200));
            QCOMPARE(quarters(photo->image), "rgb");
        }
        QCOMPARE(quarters(PhotoLoader::fromFile(fixture("three-colours.gif"))->image), "rgb");
    }

    void aPhotoIsTurnedUprightAndItsCopyHasNoMetadata()
    {
        QImage original = threeColours({3000, 1500});
        original.setText("Comment", "at home");
        const auto photo = PhotoLoader::fromBytes(withExif(encoded(original, "jpeg")));
        QCOMPARE(photo->image.size(), QSize(1200, 2400));
        QCOMPARE(quarters(photo->image), "brb");
        const QByteArray copy = PhotoLoader::encode(photo->image);
        QVERIFY(!copy.contains("Exif") && !copy.contains("at home"));
        QCOMPARE(quarters(PhotoLoader::fromBytes(copy)->image), "brb");
    }

    void pngAndWebpAreOrientedAsJpegIs()
    {
        const QImage image = threeColours({300, 200});
        for (int orientation = 1; orientation <= 8; ++orientation) {
            QByteArray jpeg = withExif(encoded(image, "jpeg"));
            jpeg[31] = static_cast<char>(orientation);
            const QImage upright = PhotoLoader::fromBytes(jpeg)->image;
            for (const char* format : {"png", "webp"}) {
                const auto photo =
                    PhotoLoader::fromBytes(withExifChunk(encoded(image, format), orientation));
                QCOMPARE(photo->image.size(), orientation < 5 ? QSize(300, 200) : QSize(200, 300));
                QCOMPARE(quarters(photo->image), quarters(upright));
            }
        }
    }

    void aPanoramaKeepsItsShortSide()
    {
        QImage panorama(18'000, 1500, QImage::Format_Grayscale8);
        panorama.fill(128);
        QCOMPARE(PhotoLoader::fromBytes(encoded(panorama, "jpeg"))->image.size(),
                 QSize(14'400, 1200));
    }

    void printColoursWithoutAProfileGetAWarning()
    {
        QVERIFY(PhotoLoader::fromFile(fixture("cmyk.jpg"))->warning.contains("CMYK"));
        QCOMPARE(PhotoLoader::fromBytes(encoded(threeColours({8, 8}), "jpeg"))->warning, "");
    }

    void otherPictureFormatsAreNamed()
    {
        for (const auto& [brands, name] :
             {std::pair("heic....mif1", "HEIC"), std::pair("mif1....avif", "AVIF")}) {
            const QByteArray head = QByteArray::fromHex("00000014") + "ftyp" + brands;
            QVERIFY(PhotoLoader::recognises(head));
            QVERIFY(PhotoLoader::fromBytes(head).error().contains(name));
        }
    }

    void aTinyTransparentIconBecomesACrispPictureOnWhite()
    {
        QImage icon = threeColours({16, 16}).convertToFormat(QImage::Format_ARGB32);
        icon.setPixel(0, 0, 0);
        const auto photo = PhotoLoader::fromBytes(encoded(icon, "png"));
        QCOMPARE(photo->image.size(), QSize(1024, 1024));
        QCOMPARE(photo->image.pixelColor(63, 63), Qt::white);
        QCOMPARE(photo->image.pixelColor(64, 64), Qt::red);
    }

    void aPhotoOf108MegapixelsIsRead()
    {
        QImage huge(12000, 9000, QImage::Format_Grayscale8);
        huge.fill(128);
        QCOMPARE(PhotoLoader::fromBytes(encoded(huge, "jpeg"))->image.size(), QSize(2400, 1800));
    }

    void whatCannotBeReadGetsItsCause()
    {
        QVERIFY(PhotoLoader::fromBytes("BMW is a car").error().startsWith("it is not a JPEG"));
        const QByteArray jpeg = withExif(encoded(threeColours({600, 600}), "jpeg"));
        QCOMPARE(PhotoLoader::fromBytes(jpeg.first(jpeg.size() / 2)).error(),
                 "the picture is damaged or cut off");
        QCOMPARE(PhotoLoader::fromBytes("GIF89a").error(), "the picture is damaged or cut off");

        QByteArray vast = encoded(threeColours({8, 8}), "bmp");
        qToLittleEndian<qint32>(16000, vast.data() + 18);
        qToLittleEndian<qint32>(16000, vast.data() + 22);
        QCOMPARE(PhotoLoader::fromBytes(vast).error(),
                 "it has 16000×16000 pixels, and the limit is 220 megapixels");
    }

    void aCropHasTheBoardsShapeAndStaysInThePicture()
    {
        QCOMPARE(Crop().frame({400, 200}, {4, 4}), QRectF(0.25, 0, 0.5, 1));
        QCOMPARE(Crop().frame({400, 200}, {8, 2}), QRectF(0, 0.25, 1, 0.5));
        QCOMPARE((Crop{{1, 0}, 2}.frame({400, 200}, {4, 4})), QRectF(0.75, 0, 0.25, 0.5));
    }

    void eachTileShowsItsOwnCell()
    {
        const TilePainter art{{2, 2}, threeColours({200, 200}), {}};
        QList<QColor> colors;
        for (int tile = 1; tile <= 3; ++tile) {
            QImage image(40, 40, QImage::Format_RGB32);
            QPainter painter(&image);
            art.drawTile(painter, tile, image.rect());
            colors << image.pixelColor(20, 20);
        }
        QCOMPARE(colors, (QList<QColor>{Qt::red, Qt::green, Qt::blue}));
    }

    void lookAlikesAreNoticed()
    {
        // The second blue quarter belongs to the blank, so no two tiles look alike.
        QVERIFY(!(TilePainter{{2, 2}, threeColours({200, 200}), {}}.hasLookAlikes()));
        QVERIFY((TilePainter{{4, 4}, threeColours({200, 200}), {}}.hasLookAlikes()));
    }

    void theBundledPicturesHaveNoLookAlikesUpTo6x6()
    {
        QVERIFY(BundledPicture::all().size() >= 5);
        for (const BundledPicture& picture : BundledPicture::all()) {
            const QImage image = BundledPicture::render(picture.id, 600);
            for (int side = 2; side <= 6; ++side)
                QVERIFY2(!(TilePainter{{side, side}, image, {}}.hasLookAlikes()),
                         qPrintable(picture.id + QString::number(side)));
        }
    }
};

const TestRegistration<TestSlidingPictures> slidingPicturesTest;

} // namespace baibian::sliding

#include "tst_sliding_pictures.moc"
