#pragma once

#include "files/core/file_store.h"
#include "paint/sliding/tile_painter.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace baibian::sliding {

struct Picture {
    enum class Kind { Plain, Bundled, Photo };

    Kind kind = Kind::Plain;
    QString id;
    QString name; ///< Only a photo has a name of its own.
    Crop crop;
    int quarterTurns = 0; ///< The stored copy is shown turned clockwise this many times.

    Coloring coloring = Coloring::Rows; ///< Only plain tiles have one.

    QString title() const;
};

/// The pictures that the sliding puzzle can show: plain numbers, the bundled ones, and copies of
/// the player's photos.
class PictureListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    enum Role { IdRole = Qt::UserRole, NameRole, ThumbnailRole };

    static constexpr auto photoFolder = "sliding/photos";

    explicit PictureListModel(FileStore& store);

    /// Reads the list of stored photos, and then calls `done`.
    void resume(const std::function<void()>& done);
    /// Returns the picture with this id, or the first bundled one if there is none.
    Picture find(const QString& id) const;
    /// Loads the image in the background. `done` gets a null image for plain numbers, or if a
    /// photo's copy is gone.
    void loadImage(const Picture& picture, int side,
                   const std::function<void(const QImage&)>& done);
    /// Starts making the thumbnails, which are needed only once the list is shown.
    void loadThumbnails();

    /// Adds a photo, or changes its crop. `encoded` is empty if its copy is already stored.
    void keep(const Picture& photo, const QByteArray& encoded);
    /// Deletes a photo, and returns a function that brings it back.
    std::function<void()> remove(const Picture& photo);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    int rowOf(const QString& id) const;
    void addRow(const Picture& photo);

    FileStore& m_store;
    QList<Picture> m_pictures;
    QHash<QString, QImage> m_thumbnails;
    bool m_wantsThumbnails = false;
    WorkerThread m_painter;
};

} // namespace baibian::sliding
