#pragma once

#include "model/falling/game_loop.h"

namespace baibian::falling {

/// Opens the game of each mode and the puzzles, and keeps the options with which a new game begins.
class GameModeController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString mode READ modeName NOTIFY changed FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY changed FINAL)
    Q_PROPERTY(int startLevel READ startLevel WRITE setStartLevel NOTIFY changed FINAL)
    Q_PROPERTY(int highestStartLevel READ highestStartLevel CONSTANT FINAL)
    Q_PROPERTY(int digRows READ digRows WRITE setDigRows NOTIFY changed FINAL)
    Q_PROPERTY(int computerLevel READ computerLevel WRITE setComputerLevel NOTIFY changed FINAL)
    Q_PROPERTY(bool isForTwo READ isForTwo WRITE setForTwo NOTIFY changed FINAL)
    Q_PROPERTY(int handicap READ handicap WRITE setHandicap NOTIFY changed FINAL)

public:
    GameModeController(FallingSession& session, GameLoop& loop, Settings& settings);

    void handleEvent(const GameEvent& event);

    QString modeName() const { return keyOf(m_loop.mode()); }
    QString goal() const;
    /// Returns the index of the open puzzle among the bundled ones, or -1.
    int puzzleIndex() const;

    /// Opens the mode that was open last time.
    void resume();
    /// Opens the saved game of a mode, or a new one, and then calls `done`.
    void open(ModeId mode, const std::function<void()>& done = [] {});
    void openPuzzle(const Position& start, const std::function<void()>& done = [] {});
    /// Opens a game whose pieces are known in advance, such as a pasted one.
    void openKnownGame(const GameState& state);
    /// Begins a new game of the open mode, or opens the next puzzle.
    void beginNewGame();

    /// Changing an option also changes the open game, if that has not been started.
    int startLevel() const;
    void setStartLevel(int level);
    static int highestStartLevel() { return modeOf(ModeId::Marathon).highestStartLevel; }
    int digRows() const;
    void setDigRows(int rows);
    int computerLevel() const;
    void setComputerLevel(int level);
    bool isForTwo() const;
    /// Chooses between a person and the computer, and drops the handicap that was meant for the
    /// other.
    void setForTwo(bool forTwo);
    int handicap() const;
    void setHandicap(int handicap);

signals:
    void changed();

private:
    GameState freshGame(const Mode& mode) const;
    void setOption(const char* setting, int value);

    FallingSession& m_session;
    GameLoop& m_loop;
    Settings& m_settings;
};

} // namespace baibian::falling
