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

FallingGame::FallingGame(const Services& services)
    : GameWithSetup(tr("&Keys and feel"), services.notices),
      m_settings(services.settings),
      m_session(services),
      m_feel(services.settings),
      m_keymap(services.settings),
      m_runner(m_session, m_feel),
      m_guide(m_session, m_runner),
      m_well(m_runner, m_guide),
      m_scoreboard(m_session, m_runner),
      m_highScores(m_session, m_runner)
{
    setUpActions();
    connect(&m_session, &Session::opened, this, [this] { m_keymap.setRules(mode().rules); });
    connect(&m_runner, &Runner::stageChanged, this, &Game::headingChanged);
    connect(&m_runner, &Runner::stageChanged, this, &Game::menuChanged);
    connect(&m_keymap, &Keymap::changed, this, &Game::menuChanged);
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
    if (m_runner.stage() == Runner::Unbegun && !m_session.isReplay()) {
        m_session.begin(freshGame(mode()), {});
        m_runner.pause();
    }
    emit headingChanged();
}

bool FallingGame::pressKey(int key, int scanCode, bool repeats)
{
    const auto control = m_keymap.controlOf(key);
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool pauses = key == Qt::Key_P || key == Qt::Key_Escape;
    // With no game to stop or resume, or a notice to dismiss first, Esc is the window's.
    if (key == Qt::Key_Escape && !m_runner.isLive()
        && (m_runner.stage() != Runner::Paused || !notices().text().isEmpty()))
        return false;
    if (repeats)
        return control || confirms || pauses;

    if (pauses)
        m_runner.togglePause();
    else if (m_runner.isWatching() && m_runner.isLive())
        m_runner.setWatching(false); // And no more, since the player has not aimed this piece.
    else if (control && m_runner.isLive())
        m_runner.press(idOfKey(key, scanCode), *control);
    else if (m_runner.stage() == Runner::Over && confirms)
        newPuzzle(); // Never by Space, or a late drop would skip the summary.
    else if (confirms || key == Qt::Key_Space)
        m_runner.proceed();
    return control || confirms || pauses;
}

void FallingGame::releaseKey(int key, int scanCode)
{
    m_runner.release(idOfKey(key, scanCode));
}

QString FallingGame::answerText() const
{
    return m_runner.isWatching() ? tr("&Take over") : tr("&Watch");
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
    m_runner.setWatching(false);
    Game::hint();
    m_runner.proceed();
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
        m_runner.pause();
    });
}

Position FallingGame::freshGame(const Mode& mode) const
{
    return {mode, QRandomGenerator::global()->generate64(),
            m_settings.value(startLevelSetting).toInt()};
}

void FallingGame::openMode(const Mode& mode, const std::function<void()>& then)
{
    m_runner.pause();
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
    connect(&m_pauseAction, &QAction::triggered, &m_runner, &Runner::togglePause);
    connect(&m_patternsAction, &QAction::triggered, &m_feel, &Feel::setPatterned);

    connect(&m_runner, &Runner::stageChanged, this, &FallingGame::updateActions);
    connect(&m_feel, &Feel::lookChanged, this, &FallingGame::updateActions);
    connect(this, &FallingGame::screenChanged, this, &FallingGame::updateActions);
}

void FallingGame::updateActions()
{
    m_pauseAction.setChecked(m_runner.stage() == Runner::Paused);
    m_pauseAction.setEnabled(!isSetupShown()
                             && (m_runner.isLive() || m_runner.stage() == Runner::Paused));
    m_patternsAction.setChecked(m_feel.isPatterned());
}

} // namespace baibian::falling
