#include "model/falling/game_mode_controller.h"

#include "files/falling/bundled_puzzles.h"
#include "model/falling/mode_text.h"

#include <QRandomGenerator>

namespace baibian::falling {
namespace {

constexpr auto modeSetting = "falling/mode";
constexpr auto puzzleSetting = "falling/puzzle";
constexpr auto startLevelSetting = "falling/startLevel";
constexpr auto digRowsSetting = "falling/digRows";
constexpr auto computerLevelSetting = "falling/computerLevel";
constexpr auto twoPeopleSetting = "falling/twoPeople";
constexpr auto handicapSetting = "falling/handicap";

} // namespace

GameModeController::GameModeController(FallingSession& session, GameLoop& loop, Settings& settings)
    : m_session(session), m_loop(loop), m_settings(settings)
{
}

void GameModeController::handleEvent(const GameEvent& event)
{
    if (event.beginsAttempt())
        emit changed();
}

QString GameModeController::goal() const
{
    const auto& task = m_loop.controller().position().task;
    return task ? ModeText::goal(*task) : ModeText::goal(m_loop.mode().id);
}

int GameModeController::puzzleIndex() const
{
    return m_loop.mode().id == ModeId::Puzzle ? BundledPuzzle::indexOf(m_session.saveKey()) : -1;
}

void GameModeController::resume()
{
    const Mode* last = modeNamed(m_settings.value(modeSetting).toString().toStdString());
    open(last != nullptr ? last->id : ModeId::Classic);
}

void GameModeController::open(ModeId mode, const std::function<void()>& done)
{
    if (mode == ModeId::Puzzle) {
        const auto last = parseGame(m_settings.value(puzzleSetting).toString().toStdString());
        const bool isPuzzle = last && last->mode().id == ModeId::Puzzle && !last->isFinished();
        openPuzzle(isPuzzle ? last->own : BundledPuzzle::all().front().start, done);
        return;
    }
    m_loop.pause();
    m_settings.setValue(modeSetting, keyOf(modeOf(mode)));
    m_session.open(keyOf(modeOf(mode)), freshGame(modeOf(mode)), done);
}

void GameModeController::openPuzzle(const Position& start, const std::function<void()>& done)
{
    m_loop.pause();
    m_settings.setValue(modeSetting, keyOf(*start.mode));
    m_settings.setValue(puzzleSetting, QString::fromStdString(gameText(start)));
    m_session.open(BundledPuzzle::keyOf(start), start, done);
}

void GameModeController::openKnownGame(const GameState& state)
{
    if (state.mode().id == ModeId::Puzzle) {
        openPuzzle(state.own);
        return;
    }
    open(state.mode().id, [this, state] {
        m_session.begin(state, keyOf(state.mode()) + FallingSession::pastedSuffix);
        m_loop.pause();
    });
}

void GameModeController::beginNewGame()
{
    if (m_loop.mode().id != ModeId::Puzzle) {
        m_session.begin(freshGame(m_loop.mode()));
        return;
    }
    const auto& puzzles = BundledPuzzle::all();
    openPuzzle(puzzles[(puzzleIndex() + 1) % std::ssize(puzzles)].start);
}

int GameModeController::startLevel() const
{
    return std::clamp(m_settings.value(startLevelSetting).toInt(), 1, highestStartLevel());
}

void GameModeController::setStartLevel(int level)
{
    setOption(startLevelSetting, level);
}

int GameModeController::digRows() const
{
    return std::clamp(m_settings.value(digRowsSetting).toInt(), 10, 100);
}

void GameModeController::setDigRows(int rows)
{
    setOption(digRowsSetting, rows);
}

int GameModeController::computerLevel() const
{
    return std::clamp(m_settings.value(computerLevelSetting).toInt(), 1, highestComputerLevel);
}

void GameModeController::setComputerLevel(int level)
{
    setOption(computerLevelSetting, level);
}

bool GameModeController::isForTwo() const
{
    return m_settings.value(twoPeopleSetting).toBool();
}

void GameModeController::setForTwo(bool forTwo)
{
    if (forTwo == isForTwo())
        return;
    m_settings.setValue(handicapSetting, 0);
    setOption(twoPeopleSetting, forTwo ? 1 : 0);
}

int GameModeController::handicap() const
{
    return std::clamp(m_settings.value(handicapSetting).toInt(), -largestHandicap, largestHandicap);
}

void GameModeController::setHandicap(int handicap)
{
    setOption(handicapSetting, handicap);
}

GameState GameModeController::freshGame(const Mode& mode) const
{
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    if (mode.id == ModeId::Versus)
        return GameState::newMatch(seed, {isForTwo() ? 0 : computerLevel(), handicap()});
    if (mode.id == ModeId::Dig)
        return GameState::newDig(seed, digRows());
    return Position(mode, seed, startLevel());
}

void GameModeController::setOption(const char* setting, int value)
{
    m_settings.setValue(setting, value);
    if (m_session.phase() == Session::Playing && m_loop.stage() == GameLoop::NotStarted
        && !m_session.isRestarted() && !m_session.isPasted()) {
        beginNewGame();
        m_loop.pause();
    }
    emit changed();
}

} // namespace baibian::falling
