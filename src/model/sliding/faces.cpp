#include "model/sliding/faces.h"

#include "engine/sliding/notation.h"
#include "paint/sliding/photo.h"

namespace baibian::sliding {
namespace {

constexpr auto pictureSetting = "sliding/picture";
constexpr auto numbersSetting = "sliding/numbers";
constexpr int bundledSide = 1500;

} // namespace

Faces::Faces(Album& album, const Services& services)
    : m_album(album), m_settings(services.settings), m_notices(services.notices)
{
}

void Faces::resume()
{
    m_album.resume([this] {
        m_hasAlbum = true;
        showPictureOfBoard();
    });
}

void Faces::choose(const QString& id)
{
    m_settings.setValue(pictureSetting, id);
    show(id);
    keepForBoard();
}

void Faces::setBoard(Size size, bool isUnderWay)
{
    m_size = size;
    m_isUnderWay = isUnderWay;
    compareTiles();
    showPictureOfBoard();
}

void Faces::keepForBoard()
{
    if (!m_wantedId.isEmpty())
        m_settings.setValue(boardSetting(), m_wantedId);
}

void Faces::setNumbers(bool numbers)
{
    m_settings.setValue(numbersSetting, numbers);
    m_numbersWereRefused = !numbers;
    emit changed();
}

void Faces::removePhoto()
{
    // While another picture is on its way, it isn't clear which one is meant.
    if (m_picture.id != m_wantedId)
        return;
    m_album.remove(m_picture.id);
    choose(m_album.find({}).id);
}

bool Faces::showsNumbers() const
{
    return isPlain() || m_settings.value(numbersSetting).toBool()
           || (m_hasLookAlikes && !m_numbersWereRefused);
}

void Faces::showPictureOfBoard()
{
    if (!m_hasAlbum || !m_isUnderWay)
        return;
    const QString own = m_settings.value(boardSetting()).toString();
    const bool keepsItsOwn = *m_isUnderWay && m_album.find(own).id == own;
    const QString id =
        m_album.find(keepsItsOwn ? own : m_settings.value(pictureSetting).toString()).id;
    if (id != m_wantedId)
        show(id);
}

void Faces::show(const QString& id)
{
    const Picture picture = m_album.find(id);
    m_wantedId = picture.id;
    const int side = picture.kind == Picture::Kind::Photo ? Photo::longestSide : bundledSide;
    m_album.loadImage(picture, side, [this, picture](const QImage& image) {
        if (picture.id != m_wantedId)
            return;
        if (image.isNull() && picture.kind == Picture::Kind::Photo) {
            m_notices.show(
                Notices::Kind::Refusal,
                tr("The copy of “%1” can’t be read. Open the photo again.").arg(picture.name));
            show({});
            return;
        }
        m_picture = picture;
        m_image = image;
        compareTiles();
    });
}

QString Faces::boardSetting() const
{
    return "sliding/pictureOn" + QString::fromStdString(sizeText(m_size));
}

void Faces::compareTiles()
{
    m_numbersWereRefused = false;
    emit changed();
    m_comparison.start([art = art()](const std::stop_token&) { return art.hasLookAlikes(); },
                       [this](bool hasLookAlikes) {
                           if (std::exchange(m_hasLookAlikes, hasLookAlikes) != hasLookAlikes)
                               emit changed();
                       });
}

} // namespace baibian::sliding
