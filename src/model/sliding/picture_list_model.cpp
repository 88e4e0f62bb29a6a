#include "model/sliding/picture_list_model.h"

#include "paint/sliding/bundled_pictures.h"
#include "paint/sliding/photo_loader.h"

#include <algorithm>

namespace baibian::sliding {
namespace {

constexpr FileFormat photoFormat{"baibian-photo", 1};
constexpr int thumbnailSide = 360;

QString fileOf(const QString& id, const char* ending)
{
    return PictureListModel::photoFolder + ('/' + id) + ending;
}

std::optional<Picture> photoFromJson(const QString& id, const QJsonObject& object)
{
    const Crop crop{{object["x"].toDouble(-1), object["y"].toDouble(-1)},
                    object["zoom"].toDouble()};
    if (!QRectF(0, 0, 1, 1).contains(crop.centre) || crop.zoom < 1 || crop.zoom > Crop::maxZoom)
        return std::nullopt;
    return Picture{Picture::Kind::Photo, id, object["name"].toString(), crop,
                   std::clamp(object["turns"].toInt(), 0, 3)};
}

} // namespace

QString Picture::title() const
{
    if (kind == Kind::Photo || id.isEmpty())
        return name;
    const QList<BundledPicture> bundled = BundledPicture::all();
    const std::array plain{PictureListModel::tr("Numbers"),
                           PictureListModel::tr("Numbers by fringe"),
                           PictureListModel::tr("Numbers by column")};
    return kind == Kind::Plain ? plain.at(static_cast<std::size_t>(coloring))
                               : std::ranges::find(bundled, id, &BundledPicture::id)->name;
}

PictureListModel::PictureListModel(FileStore& store) : m_store(store)
{
    m_pictures = {{.id = "numbers"},
                  {.id = "numbers-fringes", .coloring = Coloring::Fringes},
                  {.id = "numbers-columns", .coloring = Coloring::Columns}};
    for (const BundledPicture& picture : BundledPicture::all())
        m_pictures.append({Picture::Kind::Bundled, picture.id});
}

void PictureListModel::resume(const std::function<void()>& done)
{
    m_store.list(photoFolder, this, [this, done](const QStringList& ids) {
        for (const QString& id : ids) {
            m_store.read(fileOf(id, ".json"), photoFormat, std::bind_front(photoFromJson, id), this,
                         [this, id](const std::optional<Picture>& photo) {
                             // If the photo's description is unreadable, the photo is kept under a
                             // default name.
                             const Picture bare{Picture::Kind::Photo, id, tr("Photo"), {}};
                             if (photo)
                                 addRow(*photo);
                             else
                                 keep(bare, {});
                         });
        }
        m_store.afterwards(this, done);
    });
}

Picture PictureListModel::find(const QString& id) const
{
    const int row = rowOf(id);
    return row >= 0 ? m_pictures[row]
                    : *std::ranges::find(m_pictures, Picture::Kind::Bundled, &Picture::kind);
}

void PictureListModel::loadImage(const Picture& picture, int side,
                                 const std::function<void(const QImage&)>& done)
{
    if (picture.kind == Picture::Kind::Photo) {
        const auto decode = [side, turns = picture.quarterTurns](const QByteArray& bytes) {
            QImage image = QImage::fromData(bytes, "jpeg");
            if (std::min(image.width(), image.height()) > side)
                image = image.scaled(side, side, Qt::KeepAspectRatioByExpanding,
                                     Qt::SmoothTransformation);
            return PhotoLoader::turned(image, turns);
        };
        m_store.readBytes(fileOf(picture.id, ".jpg"), decode, this, done);
    } else if (picture.kind == Picture::Kind::Bundled) {
        m_painter.run([id = picture.id, side] { return BundledPicture::render(id, side); }, this,
                      done);
    } else {
        done({});
    }
}

void PictureListModel::loadThumbnails()
{
    m_wantsThumbnails = true;
    for (const Picture& picture : std::as_const(m_pictures)) {
        if (m_thumbnails.contains(picture.id))
            continue;
        m_thumbnails.insert(picture.id, {});
        loadImage(picture, thumbnailSide, [this, id = picture.id](const QImage& image) {
            m_thumbnails.insert(id, image);
            if (const int row = rowOf(id); row >= 0)
                emit dataChanged(index(row), index(row), {ThumbnailRole});
        });
    }
}

void PictureListModel::keep(const Picture& photo, const QByteArray& encoded)
{
    if (!encoded.isEmpty())
        m_store.writeBytes(fileOf(photo.id, ".jpg"), encoded);
    m_store.write(fileOf(photo.id, ".json"), photoFormat, [photo] {
        return QJsonObject{{"name", photo.name},
                           {"x", photo.crop.centre.x()},
                           {"y", photo.crop.centre.y()},
                           {"zoom", photo.crop.zoom},
                           {"turns", photo.quarterTurns}};
    });
    addRow(photo);
}

std::function<void()> PictureListModel::remove(const Picture& photo)
{
    // The files are really deleted, not renamed, because a photo may be private.
    m_store.remove(fileOf(photo.id, ".json"));
    const auto restoreCopy = m_store.removeUndoably(fileOf(photo.id, ".jpg"));
    const int row = rowOf(photo.id);
    beginRemoveRows({}, row, row);
    m_thumbnails.remove(photo.id);
    m_pictures.removeAt(row);
    endRemoveRows();
    return [=, this] {
        restoreCopy();
        keep(photo, {});
    };
}

int PictureListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_pictures.size());
}

QVariant PictureListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Picture& picture = m_pictures[index.row()];
    const QImage thumbnail = m_thumbnails.value(picture.id);
    switch (role) {
    case IdRole:
        return picture.id;
    case NameRole:
        return picture.title();
    case ThumbnailRole:
        if (thumbnail.isNull() && picture.kind != Picture::Kind::Plain)
            return {};
        return QVariant::fromValue(
            TilePainter{{}, thumbnail, picture.crop, false, picture.coloring});
    default:
        return {};
    }
}

QHash<int, QByteArray> PictureListModel::roleNames() const
{
    return {{IdRole, "pictureId"}, {NameRole, "name"}, {ThumbnailRole, "thumbnail"}};
}

int PictureListModel::rowOf(const QString& id) const
{
    const auto found = std::ranges::find(m_pictures, id, &Picture::id);
    return found == m_pictures.end() ? -1 : static_cast<int>(found - m_pictures.begin());
}

void PictureListModel::addRow(const Picture& photo)
{
    if (const int row = rowOf(photo.id); row >= 0) {
        if (std::exchange(m_pictures[row], photo).quarterTurns != photo.quarterTurns)
            m_thumbnails.remove(photo.id);
        emit dataChanged(index(row), index(row), {NameRole, ThumbnailRole});
    } else {
        beginInsertRows({}, rowCount(), rowCount());
        m_pictures.append(photo);
        endInsertRows();
    }
    if (m_wantsThumbnails)
        loadThumbnails();
}

} // namespace baibian::sliding
