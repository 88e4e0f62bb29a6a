#include "model/falling/game_loop.h"

namespace baibian::falling {
namespace {

using namespace std::chrono_literals;

constexpr int ticksPerCount = 500ms / tickTime;
constexpr int ticksBetweenRounds = 2500ms / tickTime;

std::chrono::milliseconds wallTime()
{
    return std::chrono::floor<std::chrono::milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

InputController idleController()
{
    return InputController(Position(modes().front(), 0));
}

} // namespace

GameLoop::GameLoop(FallingSession& session, const HandlingSettings& handlingSettings)
    : m_session(session),
      m_handlingSettings(handlingSettings),
      m_controllers{idleController(), idleController()},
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
    if (kind == GameEvent::Seeked || kind == GameEvent::Restarted)
        m_session.clearStoredState();
    if (event.changesPosition() && kind != GameEvent::Moved) {
        load();
        setStage(stageAtRest());
        setWatching(std::exchange(m_isRewinding, false));
    }
    if (kind == GameEvent::Advised && m_isWatching && m_session.advice().detail.isEmpty())
        rewindFromDeadEnd();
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
    if (!isLive())
        countDown(3);
}

void GameLoop::startAtOnce(const std::function<void()>& beginGame)
{
    const auto held = m_keysDown;
    beginGame();
    if (!hasGravity())
        return;
    countDown(1);
    if (m_stage == Counting)
        m_keysDown = held;
    for (HeldKey& key : m_keysDown)
        key.ticksToGo = m_ticksToGo;
}

void GameLoop::pause()
{
    if (!isLive())
        return;
    releaseAllKeys();
    if (hasGravity())
        setStage(stageAtRest());
    else if (!m_session.isInView())
        setWatching(false);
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
    releaseAllKeys();
    emit stageChanged();
    if (watching) {
        if (mode().id == ModeId::Puzzle)
            resetPiece();
        m_session.markAssisted();
        askForPlacements();
        proceed();
        m_lastTick = m_now();
        updateTimerSaveAndView();
    }
}

void GameLoop::resetPiece()
{
    m_controllers[indexOf(Side::Own)] = InputController(m_session.position().own);
    updateTimerSaveAndView();
}

void GameLoop::press(int keyId, Control control, Side side)
{
    catchUp();
    if (!isLive())
        return;
    m_keysDown.insert(keyId, {control, side, m_ticksToGo});
    if (m_stage != Running)
        return;
    if (!m_session.hasBegun())
        beginPlay();
    InputController& controller = m_controllers[indexOf(side)];
    controller.setHandling(m_handlingSettings.handling());
    controller.press(control);
    commitMoves(side);
    updateTimerSaveAndView();
}

void GameLoop::release(int keyId)
{
    catchUp();
    if (!m_keysDown.contains(keyId))
        return;
    const HeldKey released = m_keysDown.take(keyId);
    if (std::ranges::none_of(std::as_const(m_keysDown), [&](const HeldKey& key) {
            return key.control == released.control && key.side == released.side;
        }))
        m_controllers[indexOf(released.side)].release(released.control);
}

void GameLoop::catchUp()
{
    const auto before = std::exchange(m_lastTick, m_now());
    if (!m_frames.isActive())
        return;
    const auto elapsed = m_lastTick - before;
    const int ticks = ticksFor(elapsed);
    m_session.clock().takeOff(elapsed - ticks * tickTime);
    if (const auto limit = mode().timeLimit;
        limit && m_stage == Running && m_session.time() >= *limit) {
        m_session.clock().reset(*limit);
        m_session.setWaiting(true);
        m_session.commit(GameStep::Kind::TimeUp, m_isWatching);
        load();
        setStage(Over);
    }
    for (int done = 0; done < ticks; ++done)
        tick();
    updateTimerSaveAndView();
}

void GameLoop::setTimeSource(TimeSource source)
{
    m_now = std::move(source);
    m_lastTick = m_now();
}

int GameLoop::computerLevel() const
{
    const auto& match = m_session.position().match;
    return match ? match->terms.computerLevel : 0;
}

void GameLoop::load()
{
    for (const Side side : sidesInPlay()) {
        m_controllers[indexOf(side)] =
            InputController(m_session.position().position(side), m_session.storedPiece(side));
    }
    if (computerLevel() > 0)
        m_computerRival.start(computerLevel(), controller(Side::Rival).position());
    m_isWatching = false;
    m_keysDown.clear();
    emit positionChanged();
}

void GameLoop::countDown(int counts)
{
    if (m_session.phase() != Session::Playing || !m_session.isInView())
        return;
    if (m_session.position().roundWinner()) {
        m_session.commit(GameStep::Kind::NextRound, false);
        m_session.clearStoredState();
        load();
    }
    m_ticksToGo = counts * ticksPerCount;
    emit countdownChanged();
    setStage(Counting);
}

void GameLoop::setStage(Stage stage)
{
    m_stage = stage;
    if (stage != Counting && stage != Running)
        releaseAllKeys();
    m_isWatching = m_isWatching && stage != Over;
    m_lastTick = m_now();
    m_session.setWaiting(stage != Running && stage != Over);
    updateTimerSaveAndView();
    emit stageChanged();
}

GameLoop::Stage GameLoop::stageAtRest() const
{
    if (m_session.position().isFinished())
        return Over;
    if (!hasGravity())
        return Running;
    return m_session.moves() > 0 || m_session.hasBegun() ? Paused : NotStarted;
}

void GameLoop::releaseAllKeys()
{
    m_keysDown.clear();
    for (InputController& controller : m_controllers)
        controller.releaseAll();
}

void GameLoop::tick()
{
    if (m_stage == Counting) {
        if (--m_ticksToGo == 0)
            finishCountdown();
        else if (m_ticksToGo % ticksPerCount == 0)
            emit countdownChanged();
        return;
    }
    if (m_stage == RoundOver && --m_ticksToGo == 0)
        countDown(3);

    for (const Side side : sidesInPlay()) {
        if (m_stage != Running)
            return;
        InputController& controller = m_controllers[indexOf(side)];
        if (side == Side::Own && m_isWatching)
            m_autopilot.tick(controller, m_session.advice().detail);
        else if (side == Side::Rival && computerLevel() > 0)
            m_computerRival.tick(controller);
        controller.tick();
        commitMoves(side);
    }
}

void GameLoop::finishCountdown()
{
    for (const Side side : sides) {
        const bool isComputer = side == Side::Rival && computerLevel() > 0;
        m_controllers[indexOf(side)].setHandling(isComputer ? VersusBot::handling()
                                                            : m_handlingSettings.handling());
    }
    // A key held through the countdown moves the piece, but does not turn or drop it before the
    // player has seen it.
    for (const auto& [control, side, heldTicks] : std::as_const(m_keysDown)) {
        if (control == Control::Left || control == Control::Right || control == Control::SoftDrop)
            m_controllers[indexOf(side)].pressHeld(control, heldTicks);
    }
    setStage(Running);
    beginPlay();
}

void GameLoop::beginPlay()
{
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

// To show a puzzle's answer, the computer takes pieces back until the puzzle can be solved again.
void GameLoop::rewindFromDeadEnd()
{
    m_isRewinding =
        mode().id == ModeId::Puzzle && m_session.history().canUndo() && m_session.canUndo();
    if (m_isRewinding)
        m_session.undo();
    else
        setWatching(false);
}

void GameLoop::commitMoves(Side side)
{
    for (const Move& move : m_controllers[indexOf(side)].takeMoves()) {
        m_session.commit({move, side}, m_isWatching);
        const GameState& state = m_session.position();
        const Side other = opponentOf(side);
        if (state.match)
            m_controllers[indexOf(other)].setWaitingAttacks(state.position(other).waitingAttacks);
        emit locked(side, move);
        emit positionChanged();

        if (state.isFinished()) {
            setStage(Over);
        } else if (state.roundWinner()) {
            m_ticksToGo = ticksBetweenRounds;
            setStage(RoundOver);
        } else if (side == Side::Rival && computerLevel() > 0) {
            m_computerRival.think(state.position(side));
        } else if (m_isWatching && !m_session.isCoaching()) {
            askForPlacements();
        }
    }
}

void GameLoop::updateTimerSaveAndView()
{
    const bool isStill =
        m_stage == Running && !m_isWatching && !hasGravity() && controller().isIdle();
    if (!isLive() || isStill)
        m_frames.stop();
    else if (!m_frames.isActive())
        m_frames.start();

    for (const Side side : sidesInPlay()) {
        const ActivePiece& piece = controller(side).activePiece();
        if (m_stage == Running)
            m_session.storePiece(side, piece);
        if (std::exchange(m_shownMoves[indexOf(side)], piece.move) != piece.move)
            emit moved(side);
    }
}

} // namespace baibian::falling
