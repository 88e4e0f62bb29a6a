#include "model/falling/falling_game.h"

#include "files/core/puzzle_code.h"
#include <QRandomGenerator>

namespace baibian::falling {
namespace {

constexpr auto modeSetting = "falling/mode";
constexpr auto startLevelSetting = "falling/startLevel";

int idOfKey(int key, int scanCode)
{
    return scanCode != 0 ? -scanCode : key;
}

} // namespace

FallingGame::FallingGame(const AppServices& services)
    : Game(services, gameId<Rules>(), "falling/ControlsScreen.qml"),
      m_session(services),
      m_handlingSettings(services.settings),
      m_keymap(services.settings),
      m_loop(m_session, m_handlingSettings),
      m_hints(m_session, m_loop),
      m_well(m_loop, m_hints),
      m_scoreboard(m_session, m_loop, services.player),
      m_highScores(m_session, m_loop)
{
    connect(&m_loop, &GameLoop::stageChanged, this, &Game::refresh);
    connect(&m_keymap, &KeymapModel::changed, this, &Game::refresh);
    connect(&m_keymap, &KeymapModel::wasReset, this, &Game::offerUndo);
}

QStringList FallingGame::modeTitles()
{
    return {tr("Classic"), tr("Marathon"), tr("Sprint"), tr("Practice")};
}

void FallingGame::setModeIndex(int index)
{
    openMode(modes()[index]);
}

QString FallingGame::goal() const
{
    const std::array goals{tr("Fill rows to clear them, for as long as you can."),
                           tr("Clear 150 rows. Every ten make the pieces fall faster."),
                           tr("Clear 40 rows as fast as you can."),
                           tr("Nothing falls until you drop it, and you can undo.")};
    return goals.at(modeIndex());
}

int FallingGame::startLevel() const
{
    return std::clamp(settings().value(startLevelSetting).toInt(), 1, highestStartLevel());
}

void FallingGame::setStartLevel(int level)
{
    settings().setValue(startLevelSetting, level);
    if (m_loop.stage() == GameLoop::NotStarted && !m_session.isReplay()) {
        m_session.begin(freshGame(mode()));
        m_loop.pause();
    }
    refresh();
}

bool FallingGame::pressKey(int key, int scanCode, bool repeats, const QString& text)
{
    // Stored bindings may name a key by its letter in another script, such as Cyrillic.
    const auto byLetter = m_keymap.controlOf(text.isEmpty() ? 0 : text.front().toUpper().unicode());
    const auto control = byLetter ? byLetter : m_keymap.controlOf(key);
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool pauses = key == Qt::Key_Escape;
    // Esc is left to the window if there is no game to pause or resume, or if a notice is showing.
    if (key == Qt::Key_Escape && !m_loop.isLive()
        && (m_loop.stage() != GameLoop::Paused || !notices()->text().isEmpty()))
        return false;
    if (repeats)
        return control || confirms || pauses;

    if (pauses)
        m_loop.togglePause();
    else if (m_loop.isWatching() && m_loop.isLive())
        // The key only takes over, and does not move a piece that the player has not aimed.
        m_loop.setWatching(false);
    else if (control && m_loop.isLive())
        m_loop.press(idOfKey(key, scanCode), *control);
    else if (m_loop.stage() == GameLoop::Over && confirms)
        newPuzzle(); // Space never starts a new game, or a late hard drop would skip the summary.
    else if (confirms || key == Qt::Key_Space)
        m_loop.proceed();
    return control || confirms || pauses;
}

void FallingGame::releaseKey(int key, int scanCode)
{
    m_loop.release(idOfKey(key, scanCode));
}

QString FallingGame::caption() const
{
    return m_session.isReplay() ? tr("Replay") : title();
}

void FallingGame::resume()
{
    const Mode* last = modeNamed(settings().value(modeSetting).toString().toStdString());
    openMode(last != nullptr ? *last : modes().front());
}

void FallingGame::newPuzzle()
{
    if (m_session.phase() == Session::Loading)
        return;
    showBoard();
    m_session.begin(freshGame(mode()));
}

void FallingGame::hint()
{
    m_loop.setWatching(false);
    Game::hint();
    m_loop.proceed();
}

ImportResult FallingGame::readCode(const QString& payload, const std::stop_token& /*stop*/)
{
    const auto position = parsePosition(payload.toStdString());
    if (!position || position->isFinished())
        return {{position ? tr("The game in this puzzle code is over already.")
                          : PuzzleCode::damagedText()}};
    return {{}, [this, pasted = *position] {
                showBoard();
                openMode(*pasted.mode, [=, this] {
                    m_session.begin(pasted, keyOf(*pasted.mode) + FallingSession::replaySuffix);
                    m_loop.pause();
                });
            }};
}

Position FallingGame::freshGame(const Mode& mode) const
{
    return {mode, QRandomGenerator::global()->generate64(),
            settings().value(startLevelSetting).toInt()};
}

void FallingGame::openMode(const Mode& mode, const std::function<void()>& done)
{
    m_loop.pause();
    settings().setValue(modeSetting, keyOf(mode));
    m_session.open(keyOf(mode), freshGame(mode), done);
}

void FallingGame::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened)
        m_keymap.setRules(m_session.position().rules());
    m_loop.handleEvent(event);
    m_hints.handleEvent(event);
}

void FallingGame::defineCommands(CommandSpecs& specs)
{
    specOf(specs, "setup").text = tr("&Keys and feel");
    specOf(specs, "setup").icon = "keys";
    specOf(specs, "restart").text = tr("&Replay the same pieces");
    specOf(specs, "showAnswer").text = m_loop.isWatching() ? tr("&Take over") : tr("&Watch");
    // C is never the coach here, so that a player who is used to it as Hold cannot get help by
    // accident.
    specOf(specs, "coach").keys.clear();
    if (m_keymap.controlOf(Qt::Key_H))
        specOf(specs, "hint").keys.clear();

    const bool isLive = m_loop.isLive();
    specs << CommandSpecs{
        {"pause",
         CommandSpec::Puzzle,
         isLive ? tr("Pa&use") : tr("Res&ume"),
         [this] { m_loop.togglePause(); },
         {Qt::Key_P},
         isLive ? "pause" : "play",
         m_session.isUnderWay() && !m_session.isCovered()},
        {"patterns",
         CommandSpec::Options,
         tr("&Patterns as well as colours"),
         [this] { m_handlingSettings.setPatterned(!m_handlingSettings.isPatterned()); },
         {},
         {},
         true,
         m_handlingSettings.isPatterned()}};
}

} // namespace baibian::falling
