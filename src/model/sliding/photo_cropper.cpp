#include "model/sliding/photo_cropper.h"

#include "files/core/input.h"
#include "files/core/puzzle_code.h"
#include "paint/sliding/photo_loader.h"

namespace baibian::sliding {

PhotoCropper::PhotoCropper(PictureListModel& pictureList, TilePicture& tilePicture,
                           Notices& notices)
    : m_pictureList(pictureList), m_tilePicture(tilePicture), m_notices(notices)
{
    connect(&tilePicture, &TilePicture::changed, this, &PhotoCropper::frameChanged);
}

void PhotoCropper::open(const QString& name, const Reader& read)
{
    struct Intake {
        QImage image;
        QByteArray encoded;
        QString id; // From its content, so that a photo opened twice is kept once.
    };
    const auto take = [read](const std::stop_token&) -> Result<Intake, QString> {
        const auto image = read();
        if (!image)
            return image.error();
        const QByteArray encoded = PhotoLoader::encode(*image);
        return Intake{*image, encoded, puzzleKey(encoded.toStdString())};
    };
    m_notices.show(Notices::Kind::Progress, tr("Opening “%1”…").arg(name));
    m_reading.start(take, [this, name](const Result<Intake, QString>& intake) {
        if (!intake) {
            m_notices.show(Notices::Kind::Refusal, refusalOf(name, intake.error()));
            return;
        }
        m_notices.clearReply();
        const Picture known = m_pictureList.find(intake->id);
        const Picture fresh{
            Picture::Kind::Photo, intake->id, QFileInfo(name).completeBaseName(), {}};
        show(known.id == intake->id ? known : fresh, intake->image, intake->encoded);
    });
}

void PhotoCropper::reopen()
{
    if (m_tilePicture.isPhoto())
        show(m_tilePicture.picture(), m_tilePicture.art().picture, {});
}

void PhotoCropper::moveTo(QPointF corner)
{
    const QRectF now = frame();
    m_photo.crop.centre = corner + now.center() - now.topLeft();
    m_photo.crop.centre = frame().center();
    emit frameChanged();
}

void PhotoCropper::accept()
{
    if (!isShown())
        return;
    m_pictureList.keep(m_photo, m_encoded);
    m_tilePicture.choose(m_photo.id);
    cancel();
    emit accepted();
}

void PhotoCropper::cancel()
{
    show({}, {}, {});
}

QRectF PhotoCropper::frame() const
{
    return isShown() ? m_photo.crop.frame(m_image.size(), m_tilePicture.art().size)
                     : QRectF(0, 0, 1, 1);
}

void PhotoCropper::setZoom(qreal zoom)
{
    m_photo.crop.zoom = std::clamp(zoom, 1.0, Crop::maxZoom);
    m_photo.crop.centre = frame().center();
    emit frameChanged();
}

void PhotoCropper::show(const Picture& photo, const QImage& image, const QByteArray& encoded)
{
    m_photo = photo;
    m_image = image;
    m_encoded = encoded;
    emit photoChanged();
    emit frameChanged();
}

} // namespace baibian::sliding
