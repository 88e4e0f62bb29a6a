#pragma once

#include "model/falling/computer_rival.h"
#include "model/falling/falling_session.h"
#include "model/falling/handling_settings.h"

namespace baibian::falling {

/// Runs Falling Blocks in real time. It feeds ticks and keys to each well's InputController, and
/// plays each locked piece as a move in the session.
class GameLoop : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Stage stage READ stage NOTIFY stageChanged FINAL)
    Q_PROPERTY(bool live READ isLive NOTIFY stageChanged FINAL)
    Q_PROPERTY(int countdown READ countdown NOTIFY countdownChanged FINAL)
    Q_PROPERTY(bool watching READ isWatching NOTIFY stageChanged FINAL)
    Q_PROPERTY(bool hasGravity READ hasGravity NOTIFY stageChanged FINAL)

public:
    /// A mode without gravity needs no countdown and no pause, so it is only Running or Over.
    enum Stage { NotStarted, Counting, Running, Paused, RoundOver, Over };
    Q_ENUM(Stage)
    using TimeSource = std::function<std::chrono::milliseconds()>;

    GameLoop(FallingSession& session, const HandlingSettings& handlingSettings);

    void handleEvent(const GameEvent& event);

    Stage stage() const { return m_stage; }
    bool isLive() const
    {
        return m_stage == Counting || m_stage == Running || m_stage == RoundOver;
    }
    /// Returns the number that the countdown shows: 3, 2 or 1.
    int countdown() const;
    const InputController& controller(Side side = Side::Own) const
    {
        return m_controllers[indexOf(side)];
    }
    const Mode& mode() const { return *controller().position().mode; }
    bool hasGravity() const { return mode().hasGravity; }
    const ComputerRival& computerRival() const { return m_computerRival; }

    /// Shows the countdown, and then starts or resumes the game.
    Q_INVOKABLE void proceed();
    /// Runs `beginGame`, and starts that game after a single count. Held keys stay down.
    void startAtOnce(const std::function<void()>& beginGame);
    Q_INVOKABLE void pause();
    Q_INVOKABLE void togglePause();
    bool isWatching() const { return m_isWatching; }
    void setWatching(bool watching);
    /// Puts the piece back where it appeared, in a mode without gravity.
    void resetPiece();

    /// Presses a control. `keyId` tells apart two keys that are bound to the same control.
    void press(int keyId, Control control, Side side = Side::Own);
    void release(int keyId);

    /// Runs the ticks that are due. A timer calls this, and so does every key before it takes
    /// effect.
    void catchUp();
    /// Replaces the real clock, for tests and benchmarks.
    void setTimeSource(TimeSource source);

signals:
    void stageChanged();
    void countdownChanged();
    /// Emitted when the falling piece of this well has moved.
    void moved(baibian::falling::Side side);
    /// Emitted when a piece has locked during play, just before positionChanged().
    void locked(baibian::falling::Side side, const baibian::falling::Move& move);
    /// Emitted when a new piece has appeared in either well, or another game has been loaded.
    void positionChanged();

private:
    struct HeldKey {
        Control control;
        Side side;
        int ticksToGo; ///< This much of the countdown was left when the key was pressed.
    };

    std::span<const Side> sidesInPlay() const { return m_session.position().sidesInPlay(); }
    int computerLevel() const;
    void load();
    void countDown(int counts);
    void setStage(Stage stage);
    Stage stageAtRest() const;
    void releaseAllKeys();
    void tick();
    void finishCountdown();
    void beginPlay();
    void askForPlacements();
    void rewindFromDeadEnd();
    void commitMoves(Side side);
    void updateTimerSaveAndView();

    FallingSession& m_session;
    const HandlingSettings& m_handlingSettings;
    std::array<InputController, sides.size()> m_controllers;
    Autopilot m_autopilot;
    ComputerRival m_computerRival;
    Stage m_stage = NotStarted;
    int m_ticksToGo = 0;
    bool m_isWatching = false;
    bool m_isRewinding = false;
    QHash<int, HeldKey> m_keysDown;
    TimeSource m_now;
    std::chrono::milliseconds m_lastTick{0};
    QTimer m_frames;
    std::array<Move, sides.size()> m_shownMoves;
};

} // namespace baibian::falling
