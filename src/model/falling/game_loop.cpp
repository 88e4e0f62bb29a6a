#include "model/falling/game_loop.h"

namespace baibian::falling {
namespace {

using namespace std::chrono_literals;

constexpr int ticksPerCount = 500ms / tickTime;

std::chrono::milliseconds wallTime()
{
    return std::chrono::floor<std::chrono::milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace

GameLoop::GameLoop(FallingSession& session, const HandlingSettings& handlingSettings)
    : m_session(session),
      m_handlingSettings(handlingSettings),
      m_controller(Position(modes().front(), 0)),
      m_now(wallTime)
{
    m_session.setWaiting(true);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(8ms);
    connect(&m_frames, &QTimer::timeout, this, &GameLoop::catchUp);
}

void GameLoop::handleEvent(const GameEvent& event)
{
    const GameEvent::Kind kind = event.kind;
    // The saved state of the falling piece is valid only for the position in which it was stored.
    if (kind == GameEvent::Moved || kind == GameEvent::Seeked || kind == GameEvent::Restarted)
        m_session.setGameData({});
    if (kind == GameEvent::Opened) {
        load();
        setStage(stageAtRest());
    } else if (event.changesPosition() && kind != GameEvent::Moved) {
        followPosition();
    }
    // A new game waits to be started while Undo could still bring back an unfinished one.
    if (kind == GameEvent::Restarted && !m_session.hasUnfinishedEarlierAttempt())
        proceed();
    if (!m_session.isInView())
        pause();
}

int GameLoop::countdown() const
{
    return (m_ticksToGo + ticksPerCount - 1) / ticksPerCount;
}

void GameLoop::proceed()
{
    if (isLive() || m_session.phase() != Session::Playing || !m_session.isInView())
        return;
    m_ticksToGo = 3 * ticksPerCount;
    emit countdownChanged();
    setStage(Counting);
}

void GameLoop::pause()
{
    if (isLive())
        setStage(stageAtRest());
}

void GameLoop::togglePause()
{
    if (isLive())
        pause();
    else
        proceed();
}

void GameLoop::setWatching(bool watching)
{
    if (watching == m_isWatching || (watching && !m_session.canAsk()))
        return;
    m_isWatching = watching;
    m_controller.releaseAll();
    m_keysDown.clear();
    emit stageChanged();
    if (watching) {
        m_session.markAssisted();
        askForPlacements();
        proceed();
        publish();
    }
}

void GameLoop::press(int keyId, Control control)
{
    catchUp();
    if (!isLive())
        return;
    m_keysDown.insert(keyId, control);
    if (m_stage == Running) {
        m_controller.press(control);
        commitMoves();
        publish();
    }
}

void GameLoop::release(int keyId)
{
    catchUp();
    if (!m_keysDown.contains(keyId))
        return;
    const Control control = m_keysDown.take(keyId);
    if (m_keysDown.keys(control).isEmpty())
        m_controller.release(control);
}

void GameLoop::catchUp()
{
    const auto before = std::exchange(m_lastTick, m_now());
    if (!m_frames.isActive())
        return;
    const auto elapsed = m_lastTick - before;
    const int ticks = ticksFor(elapsed);
    m_session.clock().takeOff(elapsed - ticks * tickTime);
    for (int done = 0; done < ticks; ++done)
        tick();
    publish();
}

void GameLoop::setTimeSource(TimeSource source)
{
    m_now = std::move(source);
    m_lastTick = m_now();
}

void GameLoop::load()
{
    const Position& position = m_session.position();
    m_controller = InputController(
        position, parseActivePiece(m_session.info().gameData.toStdString(), position));
    m_controller.setHandling(m_handlingSettings.handling());
    m_isWatching = false;
    m_keysDown.clear();
    emit positionChanged();
}

// Reloads the game after an undo, a redo or a new game. Only in Practice does play then go on.
void GameLoop::followPosition()
{
    const Position& position = m_session.position();
    const bool playsOn = position.mode->undoDepth > 0 && !position.isFinished()
                         && m_session.hasBegun() && position.seed == m_controller.position().seed
                         && m_session.isInView();
    load();
    setStage(playsOn ? Running : stageAtRest());
}

void GameLoop::setStage(Stage stage)
{
    m_stage = stage;
    if (!isLive()) {
        m_keysDown.clear();
        m_controller.releaseAll();
    }
    m_isWatching = m_isWatching && stage != Over;
    m_lastTick = m_now();
    m_session.setWaiting(stage != Running && stage != Over);
    publish();
    emit stageChanged();
}

GameLoop::Stage GameLoop::stageAtRest() const
{
    if (m_session.position().isFinished())
        return Over;
    return m_session.moves() > 0 || m_session.hasBegun() ? Paused : NotStarted;
}

void GameLoop::tick()
{
    if (m_stage == Counting) {
        if (--m_ticksToGo == 0)
            run();
        else if (m_ticksToGo % ticksPerCount == 0)
            emit countdownChanged();
    } else if (m_stage == Running || m_stage == Over) {
        if (m_isWatching)
            m_autopilot.tick(m_controller, m_session.advice().detail);
        m_controller.tick();
        commitMoves();
    }
}

void GameLoop::run()
{
    m_controller.setHandling(m_handlingSettings.handling());
    // A key held through the countdown moves the piece, but does not turn or drop it before the
    // player has seen it.
    for (const Control control : std::as_const(m_keysDown)) {
        if (control == Control::Left || control == Control::Right || control == Control::SoftDrop)
            m_controller.press(control);
    }
    setStage(Running);
    m_session.takeOver();
    if (m_session.isCoaching())
        askForPlacements();
}

void GameLoop::askForPlacements()
{
    // This asks as the coach and not for a hint, so that no outline is drawn while the computer
    // plays.
    m_session.requestHelp(HelpRequest::Coach);
}

void GameLoop::commitMoves()
{
    for (const Move& move : m_controller.takeMoves()) {
        m_session.commit(move, m_isWatching);
        emit positionChanged();
        emit locked(move);
        if (m_session.position().isFinished())
            setStage(Over);
        else if (m_isWatching && !m_session.isCoaching())
            askForPlacements();
    }
}

void GameLoop::publish()
{
    const bool isBusy = m_isWatching || !m_controller.isIdle();
    const bool hasTime = m_stage == Running || m_stage == Over;
    if (m_stage != Counting && (!isBusy || !hasTime))
        m_frames.stop();
    else if (!m_frames.isActive())
        m_frames.start();

    if (m_stage == Running)
        m_session.setGameData(QString::fromStdString(activePieceText(m_controller.activePiece())));
    const bool wasClearing = std::exchange(m_showsClearing, m_controller.clearing().has_value());
    const Move& move = m_controller.activePiece().move;
    if (std::exchange(m_shownMove, move) != move || wasClearing || m_showsClearing)
        emit moved();
}

} // namespace baibian::falling
