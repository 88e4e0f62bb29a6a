#include "model/sliding/photo_cropper.h"

#include "engine/sliding/rules.h"
#include "files/core/input.h"
#include "files/core/puzzle_code.h"
#include "paint/sliding/photo_loader.h"
#include <QFileInfo>

namespace baibian::sliding {

PhotoCropper::PhotoCropper(PictureListModel& pictureList, TilePicture& tilePicture,
                           ScreenStack& screens)
    : m_pictureList(pictureList),
      m_tilePicture(tilePicture),
      m_screen(screens, gameId<Rules>(), AppScreen::Kind::Page, "sliding/CropScreen.qml")
{
    connect(&tilePicture, &TilePicture::changed, this, &PhotoCropper::frameChanged);
    connect(&m_screen, &AppScreen::shownChanged, this, [this] {
        if (isShown())
            return;
        m_turning.cancel();
        m_photo = {};
    });
}

Result<PhotoCropper::PreparedPhoto, QString> PhotoCropper::prepare(const ImportSource& source)
{
    const auto pasted = [&] {
        return source.image.isNull() ? PhotoLoader::fromBytes(source.data)
                                     : PhotoLoader::fromImage(source.image.value<QImage>());
    };
    const auto photo = source.isFile() ? PhotoLoader::fromFile(source.path) : pasted();
    if (!photo)
        return photo.error();
    const QByteArray encoded = PhotoLoader::encode(photo->image);
    // The id comes from the content, so that a photo which is opened twice is stored once.
    return PreparedPhoto{{Picture::Kind::Photo, puzzleKey(encoded.toStdString()),
                          QFileInfo(source.name).completeBaseName()},
                         photo->image,
                         encoded,
                         photo->warning};
}

void PhotoCropper::open(const PreparedPhoto& photo)
{
    m_turning.cancel();
    m_pendingTurns = 0;
    m_photo = photo;
    if (const Picture known = m_pictureList.find(photo.picture.id); known.id == photo.picture.id) {
        m_photo.image =
            PhotoLoader::turned(photo.image, known.quarterTurns - photo.picture.quarterTurns);
        m_photo.picture = known;
    }
    emit photoChanged();
    emit frameChanged();
    m_screen.setShown(true);
}

void PhotoCropper::reopen()
{
    if (m_tilePicture.isPhoto())
        open({m_tilePicture.picture(), m_tilePicture.art().picture});
}

void PhotoCropper::moveTo(QPointF corner)
{
    const QRectF now = frame();
    m_photo.picture.crop.centre = corner + now.center() - now.topLeft();
    m_photo.picture.crop.centre = frame().center();
    emit frameChanged();
}

void PhotoCropper::turn(int direction)
{
    m_pendingTurns = (m_pendingTurns + direction + 4) % 4;
    m_turning.start([image = m_photo.image, turns = m_pendingTurns](
                        const std::stop_token&) { return PhotoLoader::turned(image, turns); },
                    [this](const QImage& image) {
                        Picture& picture = m_photo.picture;
                        picture.quarterTurns = (picture.quarterTurns + m_pendingTurns) % 4;
                        for (; m_pendingTurns > 0; --m_pendingTurns)
                            picture.crop.centre = {1 - picture.crop.centre.y(),
                                                   picture.crop.centre.x()};
                        m_photo.image = image;
                        emit photoChanged();
                        emit frameChanged();
                    });
}

void PhotoCropper::accept()
{
    if (!isShown())
        return;
    m_pictureList.keep(m_photo.picture, m_photo.encoded);
    m_tilePicture.choose(m_photo.picture.id);
    m_screen.setShown(false);
    emit accepted();
}

QRectF PhotoCropper::frame() const
{
    return !m_photo.image.isNull()
               ? m_photo.picture.crop.frame(m_photo.image.size(), m_tilePicture.art().size)
               : QRectF(0, 0, 1, 1);
}

void PhotoCropper::setZoom(qreal zoom)
{
    m_photo.picture.crop.zoom = std::clamp(zoom, 1.0, Crop::maxZoom);
    m_photo.picture.crop.centre = frame().center();
    emit frameChanged();
}

} // namespace baibian::sliding
