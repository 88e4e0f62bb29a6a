#include "model/sliding/photo_cropper.h"

#include "engine/sliding/rules.h"
#include "files/core/input.h"
#include "files/core/puzzle_code.h"
#include "paint/sliding/photo_loader.h"

namespace baibian::sliding {

PhotoCropper::PhotoCropper(PictureListModel& pictureList, TilePicture& tilePicture,
                           ScreenStack& screens)
    : m_pictureList(pictureList),
      m_tilePicture(tilePicture),
      m_screen(screens, gameId<Rules>(), AppScreen::Kind::Page, "sliding/CropScreen.qml")
{
    connect(&tilePicture, &TilePicture::changed, this, &PhotoCropper::frameChanged);
    connect(&m_screen, &AppScreen::shownChanged, this, [this] {
        if (!isShown())
            m_photo = {};
    });
}

Result<PhotoCropper::PreparedPhoto, QString> PhotoCropper::prepare(const ImportSource& source)
{
    const auto pasted = [&] {
        return source.image.isNull() ? PhotoLoader::fromBytes(source.data)
                                     : PhotoLoader::fromImage(source.image.value<QImage>());
    };
    const auto image = source.isFile() ? PhotoLoader::fromFile(source.path) : pasted();
    if (!image)
        return image.error();
    const QByteArray encoded = PhotoLoader::encode(*image);
    // The id comes from the content, so that a photo which is opened twice is stored once.
    return PreparedPhoto{{Picture::Kind::Photo, puzzleKey(encoded.toStdString()),
                          QFileInfo(source.name).completeBaseName()},
                         *image,
                         encoded};
}

void PhotoCropper::open(const PreparedPhoto& photo)
{
    m_photo = photo;
    if (const Picture known = m_pictureList.find(photo.picture.id); known.id == photo.picture.id)
        m_photo.picture = known;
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
