#pragma once

#include "engine/core/result.h"
#include "files/core/import_source.h"
#include "model/sliding/tile_picture.h"

namespace baibian::sliding {

/// Lets the player choose which part of a photo to use. Nothing is stored until they accept it.
class PhotoCropper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariant image READ image NOTIFY photoChanged FINAL)
    Q_PROPERTY(QSizeF imageSize READ imageSize NOTIFY photoChanged FINAL)
    Q_PROPERTY(QRectF frame READ frame NOTIFY frameChanged FINAL)
    Q_PROPERTY(qreal zoom READ zoom WRITE setZoom NOTIFY frameChanged FINAL)
    Q_PROPERTY(qreal maxZoom READ maxZoom CONSTANT FINAL)

public:
    struct PreparedPhoto {
        Picture picture;
        QImage image;
        QByteArray encoded; ///< It is empty if the photo's copy is already stored.
        QString warning;    ///< It is empty unless the photo may look wrong.
    };

    PhotoCropper(PictureListModel& pictureList, TilePicture& tilePicture, ScreenStack& screens);

    /// Decodes a picture, or returns why that failed. It is slow, so call it on a worker thread.
    static Result<PreparedPhoto, QString> prepare(const ImportSource& source);
    void open(const PreparedPhoto& photo);
    /// Opens the photo in use, so that the player can crop it differently.
    Q_INVOKABLE void reopen();
    /// Moves the frame's top left corner, which is given in fractions of the picture's size.
    Q_INVOKABLE void moveTo(QPointF corner);
    /// Turns the photo by a quarter, clockwise for 1 and anticlockwise for -1.
    Q_INVOKABLE void turn(int direction);
    Q_INVOKABLE void accept();

    bool isShown() const { return m_screen.isShown(); }
    QVariant image() const { return m_photo.image; }
    QSizeF imageSize() const { return m_photo.image.size(); }
    QRectF frame() const;
    qreal zoom() const { return m_photo.picture.crop.zoom; }
    void setZoom(qreal zoom);
    static qreal maxZoom() { return Crop::maxZoom; }

signals:
    void photoChanged();
    void frameChanged();
    void accepted();

private:
    PictureListModel& m_pictureList;
    TilePicture& m_tilePicture;
    AppScreen m_screen;
    PreparedPhoto m_photo;
    int m_pendingTurns = 0;
    LatestJobRunner m_turning;
};

} // namespace baibian::sliding
