#pragma once

#include "model/core/session.h"
#include "model/sliding/picture_list_model.h"

namespace baibian::sliding {

/// The picture that the tiles show, and whether they also show numbers.
class TilePicture : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariant art READ artForQml NOTIFY changed FINAL)
    Q_PROPERTY(QString pictureId READ pictureId WRITE choose NOTIFY changed FINAL)
    Q_PROPERTY(bool isPhoto READ isPhoto NOTIFY changed FINAL)
    Q_PROPERTY(bool isPlain READ isPlain NOTIFY changed FINAL)
    Q_PROPERTY(bool hasLookAlikes READ hasLookAlikes NOTIFY changed FINAL)

public:
    TilePicture(PictureListModel& pictureList, const AppServices& services);

    /// Reads the list of pictures. The first picture is loaded once a board is open too.
    void resume();
    /// Switches to this picture. The previous one stays until the new one has loaded.
    void choose(const QString& id);
    /// Shows the right picture for a newly opened board: its own if a game is under way, or else
    /// the last one chosen.
    void setBoard(Size size, bool isUnderWay);
    /// Remembers the current picture as the one for the game on this board size.
    void keepForBoard();
    /// Turns the numbers on or off. Turning them off also overrides numbers that came on because
    /// tiles look alike.
    void setNumbers(bool numbers);
    /// Teaching needs numbers whatever the player has chosen, and a lesson also needs plain tiles.
    void setTeaching(bool isGuiding, bool isLesson);
    Q_INVOKABLE void removePhoto();
    /// Draws a bundled picture again with more pixels, if the window has outgrown it.
    Q_INVOKABLE void keepSharp();

    const Picture& picture() const { return m_picture; }
    TilePainter art() const;
    /// Returns an invalid QVariant until the first picture has loaded.
    QVariant artForQml() const
    {
        return m_picture.id.isEmpty() ? QVariant() : QVariant::fromValue(art());
    }
    QString pictureId() const { return m_picture.id; }
    bool isPhoto() const { return m_picture.kind == Picture::Kind::Photo; }
    bool isPlain() const { return m_isLesson || m_picture.kind == Picture::Kind::Plain; }
    bool showsNumbers() const;
    bool hasLookAlikes() const { return m_hasLookAlikes && !m_isLesson; }

signals:
    void changed();
    void removed(const QString& message, const std::function<void()>& undo);

private:
    void showPictureOfBoard();
    void show(const QString& id);
    int sideFor(const Picture& picture) const;
    QString boardSetting() const;
    void compareTiles();

    PictureListModel& m_pictureList;
    Settings& m_settings;
    Notices& m_notices;
    QString m_wantedId;
    int m_wantedSide = 0;
    Picture m_picture;
    QImage m_image;
    Size m_size;
    bool m_hasPictureList = false;
    std::optional<bool> m_isUnderWay; // It is empty until a board is open.
    bool m_hasLookAlikes = false;
    bool m_numbersWereRefused = false;
    bool m_isGuiding = false;
    bool m_isLesson = false;
    LatestJobRunner m_comparison;
};

} // namespace baibian::sliding
