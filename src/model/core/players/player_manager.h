#pragma once

#include "model/core/players/player_list.h"
#include "model/core/screen_stack.h"

namespace baibian {

class AppController;

/// Backs the "Who is playing?" screen. It switches, resets and removes players, and undoes the
/// last two.
///
/// Each of these closes the games, and with them the QML that is calling. So the functions for QML
/// only queue their work.
class PlayerManager : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::AppScreen* screen READ screen CONSTANT FINAL)

public:
    PlayerManager(AppController& app, PlayerList& players, ScreenStack& screens);

    AppScreen* screen() { return &m_screen; }
    /// Shows this player's last game.
    Q_INVOKABLE void choose(baibian::Player* player);
    Q_INVOKABLE void reset(baibian::Player* player);
    Q_INVOKABLE void remove(baibian::Player* player);

    /// Returns the menu text for undoing the last reset or removal, or an empty string if there is
    /// none.
    QString undoText() const;
    void undo();

signals:
    void undoChanged();

private:
    struct Change {
        Player* player = nullptr;
        std::function<void()> undoReset; ///< It is empty for a removal.
    };

    void queue(const std::function<void()>& work);
    /// Runs `change` while the player's games are closed, and returns false if they cannot be.
    bool changeFilesOf(Player& player, const std::function<void()>& change);
    void offerUndo(const Change& change, const QString& message);
    void undoLastChange();

    AppController& m_app;
    PlayerList& m_players;
    AppScreen m_screen;
    QList<Change> m_changes;
};

} // namespace baibian
