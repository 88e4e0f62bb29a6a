#pragma once

#include "engine/falling/autopilot.h"
#include "model/falling/falling_session.h"
#include "model/falling/feel.h"

namespace baibian::falling {

/// Turns time and keys into the controller's ticks, and its locked pieces into the session's moves.
class Runner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(Stage stage READ stage NOTIFY stageChanged FINAL)
    Q_PROPERTY(bool live READ isLive NOTIFY stageChanged FINAL)
    Q_PROPERTY(int countdown READ countdown NOTIFY countdownChanged FINAL)
    Q_PROPERTY(bool watching READ isWatching NOTIFY stageChanged FINAL)

public:
    enum Stage { Unbegun, Counting, Running, Paused, Over };
    Q_ENUM(Stage)
    using TimeSource = std::function<std::chrono::milliseconds()>;

    Runner(FallingSession& session, const Feel& feel);

    Stage stage() const { return m_stage; }
    bool isLive() const { return m_stage == Counting || m_stage == Running; }
    /// 3, 2 or 1.
    int countdown() const;
    const Controller& controller() const { return m_controller; }

    /// Counts down, and then lets the game run.
    Q_INVOKABLE void proceed();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void togglePause();
    bool isWatching() const { return m_isWatching; }
    void setWatching(bool watching);

    /// `keyId` tells apart two keys that have the same control.
    void press(int keyId, Control control);
    void release(int keyId);

    /// Runs the ticks that are due. A timer calls it, and so does every key before it acts.
    void catchUp();
    /// In place of the wall clock.
    void setTimeSource(TimeSource source);

signals:
    void stageChanged();
    void countdownChanged();
    /// The piece has moved, or the rows that are being cleared.
    void moved();
    /// The controller has another position.
    void positionChanged();
    /// By play, and just after positionChanged().
    void locked(const baibian::falling::Move& move);

private:
    void load();
    void followPosition();
    void setStage(Stage stage);
    Stage stageAtRest() const;
    void tick();
    void run();
    void askForWishes();
    void commitMoves();
    void publish();

    FallingSession& m_session;
    const Feel& m_feel;
    Controller m_controller;
    Autopilot m_autopilot;
    Stage m_stage = Unbegun;
    int m_ticksToGo = 0;
    bool m_isWatching = false;
    bool m_isCommitting = false;
    QHash<int, Control> m_keysDown;

    TimeSource m_now;
    std::chrono::milliseconds m_lastTick{0};
    QTimer m_frames;
    Move m_shownMove;
    bool m_showsClearing = false;
};

} // namespace baibian::falling
