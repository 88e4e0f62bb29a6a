#pragma once

#include "engine/core/result.h"
#include "model/sliding/tile_picture.h"

namespace baibian::sliding {

/// Takes a photo in, and lets the player frame it. Nothing changes until it is accepted.
class PhotoCropper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(bool shown READ isShown NOTIFY photoChanged FINAL)
    Q_PROPERTY(QVariant image READ image NOTIFY photoChanged FINAL)
    Q_PROPERTY(QSizeF imageSize READ imageSize NOTIFY photoChanged FINAL)
    Q_PROPERTY(QRectF frame READ frame NOTIFY frameChanged FINAL)
    Q_PROPERTY(qreal zoom READ zoom WRITE setZoom NOTIFY frameChanged FINAL)
    Q_PROPERTY(qreal maxZoom READ maxZoom CONSTANT FINAL)

public:
    using Reader = std::function<Result<QImage, QString>()>;

    PhotoCropper(PictureListModel& pictureList, TilePicture& tilePicture, Notices& notices);

    /// `read` runs in the background. If it fails there is a notice, and nothing else happens.
    void open(const QString& name, const Reader& read);
    /// Opens the photo in use, so that the player can crop it differently.
    Q_INVOKABLE void reopen();
    /// Moves the frame's top left corner, which is given in fractions of the picture's size.
    Q_INVOKABLE void moveTo(QPointF corner);
    Q_INVOKABLE void accept();
    Q_INVOKABLE void cancel();

    bool isShown() const { return !m_image.isNull(); }
    QVariant image() const { return m_image; }
    QSizeF imageSize() const { return m_image.size(); }
    QRectF frame() const;
    qreal zoom() const { return m_photo.crop.zoom; }
    void setZoom(qreal zoom);
    static qreal maxZoom() { return Crop::maxZoom; }

signals:
    void photoChanged();
    void frameChanged();
    void accepted();

private:
    void show(const Picture& photo, const QImage& image, const QByteArray& encoded);

    PictureListModel& m_pictureList;
    TilePicture& m_tilePicture;
    Notices& m_notices;
    Picture m_photo;
    QImage m_image;
    QByteArray m_encoded;
    LatestJobRunner m_reading;
};

} // namespace baibian::sliding
