#pragma once

#include "model/core/session.h"
#include "model/sliding/album.h"

namespace baibian::sliding {

/// What the tiles show: the chosen picture, cut to the board, with or without numbers.
class Faces : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QVariant art READ artForQml NOTIFY changed FINAL)
    Q_PROPERTY(QString pictureId READ pictureId WRITE choose NOTIFY changed FINAL)
    Q_PROPERTY(bool isPhoto READ isPhoto NOTIFY changed FINAL)
    Q_PROPERTY(bool isPlain READ isPlain NOTIFY changed FINAL)
    Q_PROPERTY(bool numbers READ showsNumbers WRITE setNumbers NOTIFY changed FINAL)
    Q_PROPERTY(bool hasLookAlikes READ hasLookAlikes NOTIFY changed FINAL)

public:
    Faces(Album& album, const Services& services);

    /// Reads the album. The first picture follows once a board is open too.
    void resume();
    /// The picture before stays until this one has been loaded.
    void choose(const QString& id);
    /// A game under way keeps its own picture; otherwise the last choice is shown.
    void setBoard(Size size, bool isUnderWay);
    /// Makes the picture that of the game on this board.
    void keepForBoard();
    /// Turning them off also overrules the numbers that came on by themselves.
    void setNumbers(bool numbers);
    Q_INVOKABLE void removePhoto();

    const Picture& picture() const { return m_picture; }
    TileArt art() const { return {m_size, m_image, m_picture.crop, showsNumbers()}; }
    /// Invalid until the first picture is there.
    QVariant artForQml() const
    {
        return m_picture.id.isEmpty() ? QVariant() : QVariant::fromValue(art());
    }
    QString pictureId() const { return m_picture.id; }
    bool isPhoto() const { return m_picture.kind == Picture::Kind::Photo; }
    bool isPlain() const { return m_picture.kind == Picture::Kind::Plain; }
    bool showsNumbers() const;
    bool hasLookAlikes() const { return m_hasLookAlikes; }

signals:
    void changed();

private:
    void showPictureOfBoard();
    void show(const QString& id);
    QString boardSetting() const;
    void compareTiles();

    Album& m_album;
    Settings& m_settings;
    Notices& m_notices;
    QString m_wantedId;
    Picture m_picture;
    QImage m_image;
    Size m_size;
    bool m_hasAlbum = false;
    std::optional<bool> m_isUnderWay; // Nothing until a board is open.
    bool m_hasLookAlikes = false;
    bool m_numbersWereRefused = false;
    LatestJob m_comparison;
};

} // namespace baibian::sliding
