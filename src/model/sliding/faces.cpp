#include "model/sliding/faces.h"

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
        if (m_wantedId.isEmpty())
            choose(m_settings.value(pictureSetting).toString());
    });
}

void Faces::choose(const QString& id)
{
    const Picture picture = m_album.find(id);
    m_wantedId = picture.id;
    if (picture.id == id)
        m_settings.setValue(pictureSetting, id);

    const int side = picture.kind == Picture::Kind::Photo ? Photo::longestSide : bundledSide;
    m_album.loadImage(picture, side, [this, picture](const QImage& image) {
        if (picture.id != m_wantedId)
            return;
        if (image.isNull() && picture.kind == Picture::Kind::Photo) {
            m_notices.show(
                Notices::Kind::Refusal,
                tr("The copy of “%1” can’t be read. Open the photo again.").arg(picture.name));
            choose({});
            return;
        }
        m_picture = picture;
        m_image = image;
        compareTiles();
    });
}

void Faces::setSize(Size size)
{
    m_size = size;
    compareTiles();
}

void Faces::setNumbers(bool numbers)
{
    m_settings.setValue(numbersSetting, numbers);
    m_numbersWereRefused = !numbers;
    emit changed();
}

void Faces::removePhoto()
{
    m_album.remove(m_picture.id);
    choose(m_album.find({}).id);
}

bool Faces::showsNumbers() const
{
    return isPlain() || m_settings.value(numbersSetting).toBool()
           || (m_hasLookAlikes && !m_numbersWereRefused);
}

void Faces::compareTiles()
{
    emit changed();
    m_comparison.start([art = art()](const std::stop_token&) { return art.hasLookAlikes(); },
                       [this](bool hasLookAlikes) {
                           m_hasLookAlikes = hasLookAlikes;
                           m_numbersWereRefused = false;
                           emit changed();
                       });
}

} // namespace baibian::sliding
