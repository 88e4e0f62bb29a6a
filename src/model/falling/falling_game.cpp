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
    : GameWithSetup(tr("&Keys and feel"), services.notices),
      m_settings(services.settings),
      m_session(services),
      m_handlingSettings(services.settings),
      m_keymap(services.settings),
      m_loop(m_session, m_handlingSettings),
      m_hints(m_session, m_loop),
      m_well(m_loop, m_hints),
      m_scoreboard(m_session, m_loop),
      m_highScores(m_session, m_loop)
{
    setUpActions();
    connect(&m_session, &Session::opened, this, [this] { m_keymap.setRules(mode().rules); });
    connect(&m_loop, &GameLoop::stageChanged, this, &Game::headingChanged);
    connect(&m_loop, &GameLoop::stageChanged, this, &Game::menuChanged);
    connect(&m_keymap, &KeymapModel::changed, this, &Game::menuChanged);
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
    return std::clamp(m_settings.value(startLevelSetting).toInt(), 1, highestStartLevel());
}

void FallingGame::setStartLevel(int level)
{
    m_settings.setValue(startLevelSetting, level);
    if (m_loop.stage() == GameLoop::NotStarted && !m_session.isReplay()) {
        m_session.begin(freshGame(mode()), {});
        m_loop.pause();
    }
    emit headingChanged();
}

bool FallingGame::pressKey(int key, int scanCode, bool repeats)
{
    const auto control = m_keymap.controlOf(key);
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool pauses = key == Qt::Key_P || key == Qt::Key_Escape;
    // Esc is left to the window if there is no game to pause or resume, or if a notice is showing.
    if (key == Qt::Key_Escape && !m_loop.isLive()
        && (m_loop.stage() != GameLoop::Paused || !notices().text().isEmpty()))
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

QString FallingGame::answerText() const
{
    return m_loop.isWatching() ? tr("&Take over") : tr("&Watch");
}

QString FallingGame::caption() const
{
    return m_session.isReplay() ? tr("Replay") : title();
}

void FallingGame::resume()
{
    const Mode* last = modeNamed(m_settings.value(modeSetting).toString().toStdString());
    openMode(last != nullptr ? *last : modes().front());
}

void FallingGame::newPuzzle()
{
    if (m_session.phase() == Session::Loading)
        return;
    showBoard();
    m_session.begin(freshGame(mode()), {});
}

void FallingGame::hint()
{
    m_loop.setWatching(false);
    Game::hint();
    m_loop.proceed();
}

void FallingGame::openCode(const QString& payload)
{
    const auto position = parsePosition(payload.toStdString());
    if (!position || position->isFinished()) {
        refusePuzzle(position ? tr("The game in this puzzle code is over already.")
                              : PuzzleCode::damagedText());
        return;
    }
    welcomePuzzle();
    openMode(*position->mode, [this, pasted = *position] {
        m_session.begin(pasted, replayKeyOf(*pasted.mode));
        m_loop.pause();
    });
}

Position FallingGame::freshGame(const Mode& mode) const
{
    return {mode, QRandomGenerator::global()->generate64(),
            m_settings.value(startLevelSetting).toInt()};
}

void FallingGame::openMode(const Mode& mode, const std::function<void()>& then)
{
    m_loop.pause();
    m_settings.setValue(modeSetting, keyOf(mode));
    m_session.open(
        keyOf(mode), freshGame(mode),
        [this, &mode] { m_session.setRestartCategory(replayKeyOf(mode)); }, then);
}

void FallingGame::setUpActions()
{
    // The keys handle P themselves, to tell a held key from a second press.
    m_pauseAction.setText(tr("Pa&use") + "\tP");
    m_patternsAction.setText(tr("&Patterns"));
    for (QAction* action : {&m_pauseAction, &m_patternsAction})
        action->setCheckable(true);
    connect(&m_pauseAction, &QAction::triggered, &m_loop, &GameLoop::togglePause);
    connect(&m_patternsAction, &QAction::triggered, &m_handlingSettings,
            &HandlingSettings::setPatterned);

    connect(&m_loop, &GameLoop::stageChanged, this, &FallingGame::updateActions);
    connect(&m_handlingSettings, &HandlingSettings::lookChanged, this, &FallingGame::updateActions);
    connect(this, &FallingGame::screenChanged, this, &FallingGame::updateActions);
}

void FallingGame::updateActions()
{
    m_pauseAction.setChecked(m_loop.stage() == GameLoop::Paused);
    m_pauseAction.setEnabled(!isSetupShown()
                             && (m_loop.isLive() || m_loop.stage() == GameLoop::Paused));
    m_patternsAction.setChecked(m_handlingSettings.isPatterned());
}

} // namespace baibian::falling
