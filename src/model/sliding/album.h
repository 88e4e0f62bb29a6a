#pragma once

#include "files/core/store.h"
#include "paint/sliding/tile_art.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace baibian::sliding {

struct Picture {
    enum class Kind { Plain, Bundled, Photo };

    Kind kind = Kind::Plain;
    QString id;
    QString name;
    Crop crop;
};

/// The pictures to choose from: the bundled ones, the plain look, and copies of the player's
/// photos.
class Album : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")

public:
    enum Role { IdRole = Qt::UserRole, NameRole, ThumbnailRole };

    explicit Album(Store& store);

    /// Reads which photos there are, and then calls `done`.
    void resume(const std::function<void()>& done);
    /// The first picture, for an unknown id.
    Picture find(const QString& id) const;
    /// A null image for the plain look, or for a photo whose copy is gone.
    void loadImage(const Picture& picture, int side,
                   const std::function<void(const QImage&)>& done);
    /// They are made only when the album is first shown.
    void loadThumbnails();

    /// Adds a photo, or changes its crop. `encoded` is empty if its copy exists already.
    void keep(const Picture& photo, const QByteArray& encoded);
    void remove(const QString& id);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    int rowOf(const QString& id) const;
    void enlist(const Picture& photo);

    Store& m_store;
    QList<Picture> m_pictures;
    QHash<QString, QImage> m_thumbnails;
    bool m_wantsThumbnails = false;
    Worker m_painter;
};

} // namespace baibian::sliding
