#include "model/falling/falling_game.h"

#include "files/core/input.h"
#include "files/falling/bundled_puzzles.h"
#include "model/falling/mode_cards.h"
#include "model/falling/mode_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace baibian::falling {
namespace {

int idOfKey(int key, int scanCode)
{
    return scanCode != 0 ? -scanCode : key;
}

} // namespace

FallingGame::FallingGame(const AppServices& services)
    : Game(services, staticId(), "falling/ModesScreen.qml"),
      m_session(services),
      m_handlingSettings(services.settings),
      m_keymap(services.settings),
      m_loop(m_session, m_handlingSettings),
      m_modeChooser(m_session, m_loop, services.settings),
      m_hints(*this, m_session, m_loop, m_keymap, *m_well.hint()),
      m_scoreboard(m_session, m_loop, services.players, Side::Own),
      m_rivalScoreboard(m_session, m_loop, services.players, Side::Rival),
      m_summary(m_session, m_loop, m_scoreboard, m_rivalScoreboard),
      m_results(m_session, services.screens),
      m_replay(services.screens),
      m_editor(services.screens),
      m_keysScreen(services.screens, id(), AppScreen::Kind::Page, "falling/ControlsScreen.qml"),
      m_puzzlesScreen(services.screens, id(), AppScreen::Kind::Page,
                      "falling/BlockPuzzlesScreen.qml"),
      m_matchScreen(services.screens, id(), AppScreen::Kind::Page, "falling/VersusSetupScreen.qml")
{
    m_well.follow(m_loop, Side::Own);
    m_rivalWell.follow(m_loop, Side::Rival);
    connect(&m_loop, &GameLoop::stageChanged, this, &Game::refresh);
    connect(&m_keymap, &KeymapModel::changed, this, &Game::refresh);
    connect(&m_keymap, &KeymapModel::wasReset, this, &Game::offerUndo);
    connect(&m_editor, &StackEditor::changed, this, &Game::refresh);
    connect(&services.screens, &ScreenStack::changed, this, [this] {
        if (hasStarted())
            refresh();
    });
}

bool FallingGame::pressKey(int key, int scanCode, bool repeats, const QString& text)
{
    const auto binding = m_keymap.bindingOf(key, text);
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool pauses = key == Qt::Key_Escape;
    // Esc is left to the window if there is no game to pause or resume, or if a notice is showing.
    const bool canResume = m_loop.stage() == GameLoop::Paused && notices()->text().isEmpty();
    if (m_session.phase() == Session::Loading
        || (pauses && !canResume && !(m_loop.isLive() && m_loop.hasGravity())))
        return false;
    if (repeats)
        return binding || confirms || pauses;

    if (pauses)
        m_loop.togglePause();
    else if (binding && !binding->control)
        retry();
    else if (m_loop.isWatching() && m_loop.isLive())
        // The key only takes over, and does not move a piece that the player has not aimed.
        m_loop.setWatching(false);
    else if (binding && binding->control && m_loop.isLive())
        m_loop.press(idOfKey(key, scanCode), *binding->control, binding->side);
    else if (m_loop.stage() == GameLoop::Over && confirms && !binding)
        // A key of the game never starts a new one, or a late hard drop would skip the summary.
        isFailedPuzzle() ? retry() : newPuzzle();
    else if (confirms || key == Qt::Key_Space)
        m_loop.proceed();
    return binding || confirms || pauses;
}

void FallingGame::releaseKey(int key, int scanCode)
{
    m_loop.release(idOfKey(key, scanCode));
}

QVariantList FallingGame::modeCards() const
{
    return ModeCards::modes(m_session.records());
}

QVariantList FallingGame::puzzleChapters() const
{
    return ModeCards::chapters(m_session.records());
}

void FallingGame::chooseMode(const QString& name)
{
    const ModeId chosen = modeNamed(name.toStdString())->id;
    if (chosen == ModeId::Puzzle) {
        m_puzzlesScreen.raise();
        return;
    }
    m_modeChooser.open(chosen, [this, chosen] {
        if (chosen == ModeId::Versus)
            m_matchScreen.raise();
        else
            showBoard();
    });
}

void FallingGame::choosePuzzle(int index)
{
    m_modeChooser.openPuzzle(BundledPuzzle::all().at(index).start, [this] { showBoard(); });
}

void FallingGame::beginMatch()
{
    m_modeChooser.beginNewGame();
    showBoard();
}

void FallingGame::practiseEditedPosition()
{
    practise(m_editor.position());
}

void FallingGame::practiseReplayedPosition()
{
    practise(asPractice(m_replay.frame().state.own));
}

QString FallingGame::heading() const
{
    if (mode().id != ModeId::Puzzle)
        return ModeText::title(mode().id);
    const int index = m_modeChooser.puzzleIndex();
    return index < 0 ? tr("A pasted puzzle")
                     : ModeText::chapterTitle(BundledPuzzle::all()[index].chapter);
}

QString FallingGame::caption() const
{
    if (const int index = m_modeChooser.puzzleIndex(); index >= 0)
        return tr("Puzzles · %1 of %2").arg(index + 1).arg(BundledPuzzle::all().size());
    if (mode().id == ModeId::Versus) {
        if (const auto& match = m_session.position().match; match && match->terms.handicap != 0)
            return tr("With a handicap");
    }
    if (m_session.isRestarted())
        return tr("The same pieces again");
    if (m_session.isPasted())
        return mode().id == ModeId::Practice ? tr("From a given position") : tr("Pasted game");
    return title();
}

void FallingGame::retranslate()
{
    Game::retranslate();
    m_keymap.refresh();
}

void FallingGame::newPuzzle()
{
    if (m_session.phase() == Session::Loading)
        return;
    showBoard();
    m_modeChooser.beginNewGame();
}

void FallingGame::hint()
{
    if (isFailedPuzzle())
        m_session.undo();
    m_loop.setWatching(false);
    Game::hint();
    m_loop.proceed();
}

void FallingGame::showAnswer()
{
    if (isFailedPuzzle())
        m_session.undo();
    m_loop.setWatching(!m_loop.isWatching());
}

ImportMatch FallingGame::matchImport(const ImportSource& source, bool /*isShowing*/) const
{
    return Fumen::isIn(source.text) ? ImportMatch::Certain : ImportMatch::None;
}

ImportResult FallingGame::readImport(const ImportSource& source, const std::stop_token& /*stop*/)
{
    const auto text = source.readAllText();
    const auto pages = text ? Fumen::read(*text) : text.error();
    if (!pages)
        return {
            {source.isFile() ? refusalOf(source.name, pages.error().cause) : pages.error().cause}};

    const auto frames = std::make_shared<ReplayFrames>(framesOf(*pages));
    const auto position = asPractice(frames->front().state.own);
    // A single stack is played at once. Anything with a placed piece is there to be looked at.
    if (frames->size() == 1 && !frames->front().move && position)
        return {{excerpt(frames->front().comment)}, [this, position] { practise(position); }};
    return {{}, [this, frames, fumen = Fumen::write(*pages)] {
                showBoard();
                m_replay.showFumen(*frames, fumen);
            }};
}

ImportResult FallingGame::readCode(const QString& payload, const std::stop_token& /*stop*/)
{
    const auto state = parseGame(payload.toStdString());
    if (!state || state->isFinished())
        return {{state ? tr("The game in this puzzle code is over already.")
                       : PuzzleCode::damagedText()}};
    return {{}, [this, pasted = *state] {
                showBoard();
                m_modeChooser.openKnownGame(pasted);
            }};
}

void FallingGame::handleEvent(const GameEvent& event)
{
    if (event.changesPosition())
        m_hints.forget();
    if (event.changesPosition() && event.kind != GameEvent::Moved) {
        m_session.setAllowsHelp(!m_session.position().match);
        m_keymap.followGame(m_session.position());
    }
    m_loop.handleEvent(event);
    m_modeChooser.handleEvent(event);
    m_hints.handleEvent(event);
}

bool FallingGame::isFailedPuzzle() const
{
    return mode().id == ModeId::Puzzle && m_session.phase() == Session::Finished
           && !m_session.position().isWon() && m_session.canUndo();
}

void FallingGame::retry()
{
    const bool hasGivenPieces = m_session.isPasted() || m_session.isRestarted();
    const bool keepsPieces = mode().id == ModeId::Puzzle || (!mode().hasGravity && hasGivenPieces);
    m_loop.startAtOnce([&] { keepsPieces ? m_session.restart() : m_modeChooser.beginNewGame(); });
}

bool FallingGame::canReplayOpenGame() const
{
    if (m_session.phase() == Session::Loading)
        return false;
    return mode().undoDepth > 0 ? m_session.history().canUndo()
                                : m_session.finishedRecord().has_value();
}

// A mode without undo keeps its moves only in the archive.
void FallingGame::replayOpenGame()
{
    if (mode().undoDepth > 0)
        m_replay.showGame(framesOf(m_session.history()));
    else if (const auto record = m_session.finishedRecord())
        replayRecord(*record);
}

void FallingGame::replayRecord(const Record& record)
{
    m_session.archive().find(record, this, [this](const std::optional<ArchivedGame<Rules>>& game) {
        if (game)
            m_replay.showGame(framesOf(game->history));
        else
            notices()->show(Notices::Kind::Refusal, ReplayPlayer::goneText(maxArchivedGames));
    });
}

void FallingGame::practise(const std::optional<Position>& position)
{
    if (!position) {
        notices()->show(Notices::Kind::Refusal, tr("The stack leaves no room for the next piece."));
        return;
    }
    showBoard();
    m_modeChooser.openKnownGame(*position);
}

void FallingGame::copyPositionAsFumen()
{
    const GameState state = m_editor.isShown() ? m_editor.draft() : m_session.position();
    copyFumen(fumenOf(std::array{m_replay.isShown() ? m_replay.frame() : ReplayFrame{state}}));
}

void FallingGame::copyFumen(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    notices()->show(Notices::Kind::Confirmation,
                    tr("Fumen copied. Baibian and other programs can open it."));
}

} // namespace baibian::falling
