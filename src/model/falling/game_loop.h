#pragma once

#include "engine/falling/autopilot.h"
#include "model/falling/falling_session.h"
#include "model/falling/handling_settings.h"

namespace baibian::falling {

/// Runs Falling Blocks in real time. It feeds ticks and keys to the InputController, and plays each
/// locked piece as a move in the session.
class GameLoop : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Stage stage READ stage NOTIFY stageChanged FINAL)
    Q_PROPERTY(bool live READ isLive NOTIFY stageChanged FINAL)
    Q_PROPERTY(int countdown READ countdown NOTIFY countdownChanged FINAL)
    Q_PROPERTY(bool watching READ isWatching NOTIFY stageChanged FINAL)

public:
    enum Stage { NotStarted, Counting, Running, Paused, Over };
    Q_ENUM(Stage)
    using TimeSource = std::function<std::chrono::milliseconds()>;

    GameLoop(FallingSession& session, const HandlingSettings& handlingSettings);

    void handleEvent(const GameEvent& event);

    Stage stage() const { return m_stage; }
    bool isLive() const { return m_stage == Counting || m_stage == Running; }
    /// Returns the number that the countdown shows: 3, 2 or 1.
    int countdown() const;
    const InputController& controller() const { return m_controller; }

    /// Shows the countdown, and then starts or resumes the game.
    Q_INVOKABLE void proceed();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void togglePause();
    bool isWatching() const { return m_isWatching; }
    void setWatching(bool watching);

    /// Presses a control. `keyId` tells apart two keys that are bound to the same control.
    void press(int keyId, Control control);
    void release(int keyId);

    /// Runs the ticks that are due. A timer calls this, and so does every key before it takes
    /// effect.
    void catchUp();
    /// Replaces the real clock, for tests and benchmarks.
    void setTimeSource(TimeSource source);

signals:
    void stageChanged();
    void countdownChanged();
    /// Emitted when the falling piece has moved, or the clearing animation has advanced.
    void moved();
    /// Emitted when a new piece has appeared, or another game has been loaded.
    void positionChanged();
    /// Emitted when a piece has locked during play, just after positionChanged().
    void locked(const baibian::falling::Move& move);

private:
    void load();
    void followPosition();
    void setStage(Stage stage);
    Stage stageAtRest() const;
    void tick();
    void run();
    void askForPlacements();
    void commitMoves();
    void publish();

    FallingSession& m_session;
    const HandlingSettings& m_handlingSettings;
    InputController m_controller;
    Autopilot m_autopilot;
    Stage m_stage = NotStarted;
    int m_ticksToGo = 0;
    bool m_isWatching = false;
    QHash<int, Control> m_keysDown;

    TimeSource m_now;
    std::chrono::milliseconds m_lastTick{0};
    QTimer m_frames;
    Move m_shownMove;
    bool m_showsClearing = false;
};

} // namespace baibian::falling
