#pragma once

#include "model/core/players/player_reset.h"
#include "model/core/players/player_roster.h"
#include "model/core/screen_stack.h"

namespace baibian {

class AppController;

/// Backs the "Who is playing?" screen. It switches, resets and removes players, and undoes the
/// last two.
///
/// Each of these closes the games, and with them the QML that is calling. So the functions for QML
/// only queue their work.
class PlayerPickerController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::AppScreen* screen READ screen CONSTANT FINAL)

public:
    PlayerPickerController(AppController& app, PlayerRoster& players, ScreenStack& screens,
                           FileStore& store);

    AppScreen* screen() { return &m_screen; }
    /// Switches to this player, and opens the game that they last had open.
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
    struct UndoEntry {
        Player* player = nullptr;
        std::optional<StashedProgress> progress; ///< It is empty for a removal.
    };

    void runLater(const std::function<void()>& work);
    /// Runs `change` while the player's games are closed, and returns false if they cannot be.
    bool withGamesClosed(Player& player, const std::function<void()>& change);
    void offerUndo(const UndoEntry& change, const QString& message);
    void undoLastChange();
    /// Gives the player this progress in place of theirs, and offers to swap them again.
    bool swapProgress(Player& player, const StashedProgress& progress, const QString& message);

    AppController& m_app;
    PlayerRoster& m_players;
    AppScreen m_screen;
    FileStore& m_store;
    QList<UndoEntry> m_changes;
};

} // namespace baibian
