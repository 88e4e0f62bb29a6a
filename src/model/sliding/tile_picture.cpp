#include "model/sliding/tile_picture.h"

#include "engine/sliding/notation.h"
#include "paint/sliding/bundled_pictures.h"
#include "paint/sliding/photo_loader.h"

namespace baibian::sliding {
namespace {

constexpr auto pictureSetting = "sliding/picture";
constexpr auto numbersSetting = "sliding/numbers";

} // namespace

TilePicture::TilePicture(PictureListModel& pictureList, const AppServices& services)
    : m_pictureList(pictureList), m_settings(services.settings), m_notices(services.notices)
{
}

void TilePicture::resume()
{
    m_pictureList.resume([this] {
        m_hasPictureList = true;
        showPictureOfBoard();
    });
}

void TilePicture::choose(const QString& id)
{
    m_settings.setValue(pictureSetting, id);
    show(id);
    keepForBoard();
}

void TilePicture::setBoard(Size size, bool isUnderWay)
{
    m_size = size;
    m_isUnderWay = isUnderWay;
    compareTiles();
    showPictureOfBoard();
}

void TilePicture::keepForBoard()
{
    if (!m_wantedId.isEmpty())
        m_settings.setValue(boardSetting(), m_wantedId);
}

void TilePicture::setNumbers(bool numbers)
{
    m_settings.setValue(numbersSetting, numbers);
    m_numbersWereRefused = !numbers;
    emit changed();
}

void TilePicture::setTeaching(bool isGuiding, bool isLesson)
{
    if (std::tie(isGuiding, isLesson) == std::tie(m_isGuiding, m_isLesson))
        return;
    m_isGuiding = isGuiding;
    m_isLesson = isLesson;
    emit changed();
}

void TilePicture::keepSharp()
{
    const Picture picture = m_pictureList.find(m_wantedId);
    if (m_wantedId.isEmpty() || sideFor(picture) <= m_wantedSide)
        return;
    m_wantedSide = sideFor(picture);
    m_pictureList.loadImage(picture, m_wantedSide, [this, id = picture.id](const QImage& image) {
        if (id != m_picture.id)
            return;
        m_image = image;
        emit changed();
    });
}

TilePainter TilePicture::art() const
{
    if (m_isLesson)
        return {.size = m_size, .numbers = true};
    return {m_size, m_image, m_picture.crop, showsNumbers(), m_picture.coloring};
}

void TilePicture::removePhoto()
{
    // Nothing is removed while another picture is loading, since it is unclear which one is meant.
    if (m_picture.id != m_wantedId || !isPhoto())
        return;
    const Picture photo = m_picture;
    const auto restore = m_pictureList.remove(photo);
    choose(m_pictureList.find({}).id);
    emit removed(tr("Removed “%1”.").arg(photo.name), [=, this] {
        restore();
        choose(photo.id);
    });
}

bool TilePicture::showsNumbers() const
{
    return isPlain() || m_isGuiding || m_settings.value(numbersSetting).toBool()
           || (m_hasLookAlikes && !m_numbersWereRefused);
}

void TilePicture::showPictureOfBoard()
{
    if (!m_hasPictureList || !m_isUnderWay)
        return;
    const QString own = m_settings.value(boardSetting()).toString();
    const bool keepsItsOwn = *m_isUnderWay && m_pictureList.find(own).id == own;
    const QString id =
        m_pictureList.find(keepsItsOwn ? own : m_settings.value(pictureSetting).toString()).id;
    if (id != m_wantedId)
        show(id);
    else
        keepSharp();
}

void TilePicture::show(const QString& id)
{
    const Picture picture = m_pictureList.find(id);
    m_wantedId = picture.id;
    m_wantedSide = sideFor(picture);
    m_pictureList.loadImage(picture, m_wantedSide, [this, picture](const QImage& image) {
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

int TilePicture::sideFor(const Picture& picture) const
{
    return picture.kind == Picture::Kind::Bundled
               ? BundledPicture::sideFor({m_size.width, m_size.height})
               : PhotoLoader::longestSide;
}

QString TilePicture::boardSetting() const
{
    return "sliding/pictureOn" + QString::fromStdString(sizeText(m_size));
}

void TilePicture::compareTiles()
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
