#pragma once

#include "engine/core/result.h"
#include "model/sliding/faces.h"

namespace baibian::sliding {

/// Takes a photo in, and lets the player frame it. Nothing changes until it is accepted.
class Cropper : public QObject {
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

    Cropper(Album& album, Faces& faces, Notices& notices);

    /// `read` runs in the background. If it fails there is a notice, and nothing else happens.
    void open(const QString& name, const Reader& read);
    /// Frames the photo in use again.
    Q_INVOKABLE void reopen();
    /// In shares of the picture, as frame() is.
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

    Album& m_album;
    Faces& m_faces;
    Notices& m_notices;
    Picture m_photo;
    QImage m_image;
    QByteArray m_encoded;
    LatestJob m_reading;
};

} // namespace baibian::sliding
