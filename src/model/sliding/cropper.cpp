#include "model/sliding/cropper.h"

#include "files/core/input.h"
#include "files/core/puzzle_code.h"
#include "paint/sliding/photo.h"

namespace baibian::sliding {

Cropper::Cropper(Album& album, Faces& faces, Notices& notices)
    : m_album(album), m_faces(faces), m_notices(notices)
{
    connect(&faces, &Faces::changed, this, &Cropper::frameChanged);
}

void Cropper::open(const QString& name, const Reader& read)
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
        const QByteArray encoded = Photo::encode(*image);
        return Intake{*image, encoded, puzzleKey(encoded.toStdString())};
    };
    m_notices.show(Notices::Kind::Progress, tr("Opening “%1”…").arg(name));
    m_reading.start(take, [this, name](const Result<Intake, QString>& intake) {
        if (!intake) {
            m_notices.show(Notices::Kind::Refusal, refusalOf(name, intake.error()));
            return;
        }
        m_notices.clearReply();
        const Picture known = m_album.find(intake->id);
        const Picture fresh{
            Picture::Kind::Photo, intake->id, QFileInfo(name).completeBaseName(), {}};
        show(known.id == intake->id ? known : fresh, intake->image, intake->encoded);
    });
}

void Cropper::reopen()
{
    if (m_faces.isPhoto())
        show(m_faces.picture(), m_faces.art().picture, {});
}

void Cropper::moveTo(QPointF corner)
{
    const QRectF now = frame();
    m_photo.crop.centre = corner + now.center() - now.topLeft();
    m_photo.crop.centre = frame().center();
    emit frameChanged();
}

void Cropper::accept()
{
    if (!isShown())
        return;
    m_album.keep(m_photo, m_encoded);
    m_faces.choose(m_photo.id);
    cancel();
    emit accepted();
}

void Cropper::cancel()
{
    show({}, {}, {});
}

QRectF Cropper::frame() const
{
    return isShown() ? m_photo.crop.frame(m_image.size(), m_faces.art().size) : QRectF(0, 0, 1, 1);
}

void Cropper::setZoom(qreal zoom)
{
    m_photo.crop.zoom = std::clamp(zoom, 1.0, Crop::maxZoom);
    m_photo.crop.centre = frame().center();
    emit frameChanged();
}

void Cropper::show(const Picture& photo, const QImage& image, const QByteArray& encoded)
{
    m_photo = photo;
    m_image = image;
    m_encoded = encoded;
    emit photoChanged();
    emit frameChanged();
}

} // namespace baibian::sliding
