#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace baibian {

class ScreenStack;

/// A screen that can lie over a game's board, such as its settings, the editor or the help.
class AppScreen : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString file MEMBER m_file CONSTANT FINAL)
    Q_PROPERTY(bool belongsToWindow READ belongsToWindow CONSTANT FINAL)
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY shownChanged FINAL)

public:
    enum class Kind {
        Page,  ///< It takes the place of the board.
        Sheet, ///< It floats over the dimmed board or page.
        Pause, ///< It stops play, but the game draws it on the board itself.
        Board, ///< It shows the board over a page, as when a level is tried in an editor.
    };

    /// Makes a screen of the game with this id, or of the whole window if `game` is empty.
    AppScreen(ScreenStack& stack, QString game, Kind kind, QString qmlFile = {});

    const QString& game() const { return m_game; }
    bool belongsToWindow() const { return m_game.isEmpty(); }
    Kind kind() const { return m_kind; }
    bool isShown() const;
    void setShown(bool shown);
    /// Shows the screen on top of the others, even if it is already open under them.
    void raise()
    {
        setShown(false);
        setShown(true);
    }
    /// Closes the screen at the player's request, as Esc and the Back button do.
    Q_INVOKABLE void dismiss();

signals:
    void shownChanged();
    void dismissed();

private:
    ScreenStack& m_stack;
    QString m_game;
    Kind m_kind;
    QString m_file;
};

/// The open screens, in the order in which they lie over the boards. A game's screens stay on the
/// stack while another game is showing.
class ScreenStack : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::AppScreen* top READ top NOTIFY changed FINAL)
    Q_PROPERTY(baibian::AppScreen* page READ page NOTIFY changed FINAL)
    Q_PROPERTY(baibian::AppScreen* sheet READ sheet NOTIFY changed FINAL)
    Q_PROPERTY(baibian::AppScreen* help READ help CONSTANT FINAL)

public:
    void setCurrentGame(const QString& game);
    AppScreen* help() { return &m_help; }

    /// Returns the topmost screen of the current game or the window, or null if there is none.
    AppScreen* top() const;
    /// Returns the page that replaces the board, or null if the board shows.
    AppScreen* page() const;
    AppScreen* sheet() const;
    /// Whether one of the game's own screens keeps the player from its board.
    bool coversBoardOf(const QString& game) const;
    /// Whether a screen of the window, such as the help or the home screen, lies over all games.
    bool coversAllGames() const { return topOf({}) != nullptr; }
    /// Closes the screens of the game, or of the window if `game` is empty.
    void closeScreensOf(const QString& game);
    /// Drops the screens of all games without a signal, because those are about to be destroyed.
    void forgetScreensOfGames();

signals:
    void changed();

private:
    friend class AppScreen;
    AppScreen* topOf(const QString& game, bool skipsSheets = false) const;

    QList<AppScreen*> m_screens;
    QString m_currentGame;
    AppScreen m_help{*this, {}, AppScreen::Kind::Sheet, "core/HelpSheet.qml"};
};

} // namespace baibian
