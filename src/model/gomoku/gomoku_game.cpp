#include "model/gomoku/gomoku_game.h"

#include "files/gomoku/gomoku_text.h"
#include "files/gomoku/record_import_result.h"
#include "model/gomoku/gomoku_commands.h"
#include "model/gomoku/gomoku_progress_calculator.h"

#include <QRandomGenerator>

namespace baibian::gomoku {
namespace {

/// This setting holds the key of the open puzzle, or is empty during a match.
constexpr auto openPuzzleSetting = "gomoku/puzzle";

} // namespace

GomokuGame::GomokuGame(const AppServices& services)
    : Game(services, staticId(), "gomoku/MatchSettingsScreen.qml"),
      m_store(services.store),
      m_session(staticId(), services),
      m_matchSettings(services.settings, services.player),
      m_finder(QRandomGenerator::global()->generate64(), 21),
      m_computer(m_session, [this] { return prepareSearch(); }),
      m_hints(m_session, *this),
      m_status(m_session, services),
      m_review(services),
      m_editor(services),
      m_gameList(m_session),
      m_puzzles(m_session),
      m_exporter(services),
      m_gamesScreen(services.screens, staticId(), AppScreen::Kind::Page,
                    "gomoku/GameListScreen.qml"),
      m_puzzlesScreen(services.screens, staticId(), AppScreen::Kind::Page,
                      "gomoku/PuzzlesScreen.qml")
{
    connect(&m_hints, &HintPresenter::changed, this, &GomokuGame::updateBoard);
    connect(&m_review, &ReviewScreenController::changed, this, &Game::refresh);
    connect(&m_editor, &PositionEditor::changed, this, &Game::refresh);
    connect(&m_matchSettings, &MatchSettings::changed, this, &GomokuGame::applyBoardSettings);
    connect(&m_matchSettings, &MatchSettings::opponentChosen, this, [this] {
        m_hasPickedOpponent = true;
        applyPickedOpponent();
    });
    connect(&setupScreen(), &AppScreen::shownChanged, this, &GomokuGame::applyPickedOpponent);
    GomokuProgressCalculator::readEarlierGames(
        services, this, [this](const QList<Record>& all, const QList<Record>& tallied) {
            m_earlierGames = all;
            m_status.setEarlierGames(QString::fromStdString(variantText(usualGomoku)), tallied);
        });
}

bool GomokuGame::isPlayersTurn() const
{
    return m_session.phase() == Session::Playing && !m_session.isCovered()
           && !m_session.isComputersTurn();
}

QString GomokuGame::nextStone() const
{
    return isPlayersTurn() && !m_session.position().opening().awaitsChoice()
               ? letterOf(m_session.position().turn())
               : QString();
}

GameWithPlayers GomokuGame::gameInView() const
{
    if (m_editor.isShown())
        return {{m_editor.board()}};
    if (m_review.isShown())
        return m_review.isInVariation() ? GameWithPlayers{m_review.shownGame()}
                                        : m_review.wholeGame();
    GameWithPlayers game = GameWithPlayers::of(m_session.history(), m_session.opponent());
    game.names = m_puzzle >= 0 ? QStringList() : m_status.names();
    return game;
}

void GomokuGame::place(int cell)
{
    if (m_session.phase() == Session::Answering) {
        m_session.takeOver();
    } else if (!nextStone().isEmpty() && !m_session.play(cell) && !foulTextAt(cell).isEmpty()) {
        m_session.report(GameEvent::Refuse);
        say([this, cell] { return Remark{Warning, foulTextAt(cell)}; });
    }
}

QString GomokuGame::foulTextAt(int cell) const
{
    const bool isOpen = m_session.phase() == Session::Playing && m_session.position().isFree(cell);
    const auto foul = isOpen ? m_session.position().foulAt(cell) : std::nullopt;
    return foul ? GomokuText::foulText(*foul) : QString();
}

void GomokuGame::openPuzzle(int index)
{
    const WinPuzzle& puzzle = WinPuzzle::all().at(index);
    m_variantBeingOpened = {};
    settings().setValue(openPuzzleSetting, puzzle.key);
    showBoard();
    m_session.open(puzzle.key, puzzle.board);
}

void GomokuGame::openMatch(const std::function<void()>& done)
{
    m_variantBeingOpened = m_matchSettings.variant();
    settings().setValue(openPuzzleSetting, QString());
    m_session.open(m_matchSettings.saveKey(), m_matchSettings.emptyBoard(), done);
}

void GomokuGame::playOn()
{
    const Board board = m_editor.isShown() ? m_editor.board() : m_review.shownGame().end();
    if (!board.isFinished())
        playFrom(board, m_editor.isShown()
                            ? board.turn()
                            : m_review.wholeGame().playersMark.value_or(board.turn()));
}

// The new game starts from the position without its moves, so that one undo brings the old game
// back.
void GomokuGame::playFrom(const Board& board, Mark playersMark)
{
    m_matchSettings.setVariant(board.variant());
    openMatch([=, this] {
        m_session.begin(board);
        setOpponent({m_matchSettings.opponent().level, playersMark == Mark::O});
        if (board.markCount() > 0)
            m_session.markAssisted();
        showBoard();
    });
}

void GomokuGame::showGames()
{
    showBoard();
    m_gameList.showArchive();
    m_gamesScreen.setShown(true);
}

void GomokuGame::showPuzzles()
{
    showBoard();
    m_puzzles.refresh();
    m_puzzlesScreen.setShown(true);
}

void GomokuGame::leavePuzzles()
{
    showBoard();
    openMatch();
}

void GomokuGame::reviewCurrentGame()
{
    if (m_session.isUnderWay())
        m_session.markAssisted();
    m_review.show(gameInView());
}

void GomokuGame::showEditor()
{
    showBoard();
    m_editor.show(Board(m_matchSettings.variant()));
}

QString GomokuGame::heading() const
{
    return m_puzzle >= 0 ? PuzzleListModel::titleOf(WinPuzzle::all().at(m_puzzle)) : title();
}

void GomokuGame::retranslate()
{
    Game::retranslate();
    updateBoard();
    m_review.refresh();
    m_editor.refresh();
}

void GomokuGame::newPuzzle()
{
    if (m_session.phase() == Session::Loading)
        return;
    showBoard();
    if (m_puzzle >= 0)
        openPuzzle((m_puzzle + 1) % m_puzzles.rowCount());
    else
        openMatch([this] {
            m_session.begin(m_matchSettings.emptyBoard());
            setOpponent(m_matchSettings.opponentForNewGame());
        });
}

QStringList GomokuGame::progressSettings() const
{
    return Game::progressSettings()
           << MatchSettings::boardSetting << MatchSettings::opponentSetting << openPuzzleSetting
           << PositionEditor::setting << MatchStatus::tallySettingPrefix(id());
}

void GomokuGame::reportProgress(const std::function<void(const GameProgress&)>& done)
{
    m_store.afterwards(this, [this, done] {
        done(GomokuProgressCalculator::of(m_session.records(), m_earlierGames));
    });
}

ImportMatch GomokuGame::matchImport(const ImportSource& source, bool /*isShowing*/) const
{
    return GameRecordCodec::match(source.text);
}

ImportResult GomokuGame::readImport(const ImportSource& source, const std::stop_token& /*stop*/)
{
    const RecordImportResult import = RecordImportResult::read(source);
    if (import.games.empty())
        return {import.report};
    return {import.report, [this, name = source.name, games = import.games] {
                showBoard();
                if (games.size() == 1) {
                    m_review.show({*games.front().record,
                                   {games.front().blackName, games.front().whiteName}});
                } else {
                    m_gameList.showFile(name, games);
                    m_gamesScreen.setShown(true);
                }
            }};
}

bool GomokuGame::ownsCode(const PuzzleCode& code) const
{
    const auto board = parseBoard(code.payload.toStdString());
    return code.game == id()
           || (code.game == tictactoeId && board && board->variant() == usualGomoku);
}

ImportResult GomokuGame::readCode(const QString& payload, const std::stop_token& /*stop*/)
{
    const auto board = parseBoard(payload.toStdString());
    if (!board || !isGomoku(board->variant()))
        return {{PuzzleCode::damagedText()}};
    return {{}, [this, pasted = *board] { playFrom(pasted, pasted.turn()); }};
}

void GomokuGame::resume()
{
    m_review.setNumbered(m_matchSettings.showsNumbers());
    const QString key = settings().value(openPuzzleSetting).toString();
    const auto puzzle = key.isEmpty() ? -1 : WinPuzzle::indexOf(key);
    if (puzzle >= 0)
        openPuzzle(puzzle);
    else
        openMatch();
}

void GomokuGame::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened) {
        m_puzzle =
            WinPuzzle::isKey(m_session.saveKey()) ? WinPuzzle::indexOf(m_session.saveKey()) : -1;
        m_session.setArchivesGames(m_puzzle < 0);
    }
    if (event.changesPosition())
        m_session.setAllowsHelp(m_session.position().opening().isOver());
    // The hint is dropped first, since what follows draws the board.
    m_hints.handleEvent(event);
    if (event.kind == GameEvent::Opened || event.kind == GameEvent::Restored)
        syncOpponentAfterOpen();
    if (event.kind == GameEvent::Moved)
        commentOnMove();
    m_computer.handleEvent(event);
    if (event.changesPosition())
        updateBoard();
}

void GomokuGame::defineCommands(CommandSpecs& specs)
{
    GomokuCommands::define(*this, specs);
}

ComputerPlayer::Search GomokuGame::prepareSearch()
{
    using std::chrono::seconds;
    const int level = OpponentLevels::fromStored(m_session.opponent().level);
    const seconds time(m_puzzle < 0 && level == levelCount ? m_matchSettings.thinkingSeconds() : 2);
    return [this, level, time, isPuzzle = m_puzzle >= 0,
            board = m_session.position()](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(time, stop);
        if (!isPuzzle)
            return turnAtLevel(board, level, m_finder, budget);
        constexpr std::int64_t nodesForReply = 300'000;
        const auto defence = longestDefence(board, budget);
        m_hasWinSlipped = !defence;
        return std::vector{defence ? *defence : m_finder.bestMove(board, budget, nodesForReply)};
    };
}

void GomokuGame::commentOnMove()
{
    const Board& board = m_session.position();
    const int lastMove =
        m_session.history().canUndo()
            ? m_session.history().steps()[m_session.history().cursor() - 1].moves.back()
            : 0;
    if (lastMove < Rules::resignation && board.opening().isOver()) {
        say([this] {
            return Remark{Plain,
                          tr("Black: %1\nWhite: %2").arg(m_status.names()[0], m_status.names()[1])};
        });
    } else if (m_puzzle >= 0 && isPlayersTurn() && !m_session.endsInAnswer() && m_hasWinSlipped) {
        say([] {
            return Remark{Warning, tr("No win is in sight any more. Undo, and try another move.")};
        });
    }
}

void GomokuGame::applyBoardSettings()
{
    m_review.setNumbered(m_matchSettings.showsNumbers());
    if (!hasStarted() || m_session.phase() == Session::Loading)
        return;
    // Swap2 is switched at once as long as the player has not moved, and otherwise in the next
    // game.
    const auto applySwap2 = [this] {
        const std::size_t computersSteps = m_session.opponent().hasSeat(0) ? 1 : 0;
        if (m_session.history().steps().size() <= computersSteps
            && m_session.start().markCount() == 0
            && m_session.start().opening().isOver() == m_matchSettings.usesSwap2())
            m_session.begin(m_matchSettings.emptyBoard());
    };
    if (setupScreen().isShown() && m_matchSettings.variant() != m_variantBeingOpened)
        openMatch(applySwap2);
    else if (setupScreen().isShown() && m_puzzle < 0)
        applySwap2();
    updateBoard();
}

void GomokuGame::setOpponent(const Opponent& opponent)
{
    m_session.setOpponent(opponent);
    if (!m_hasPickedOpponent)
        m_matchSettings.showOpponent(opponent);
}

// A game with stones keeps the opponent that was saved with it.
void GomokuGame::syncOpponentAfterOpen()
{
    const Opponent stored = m_session.opponent();
    if (m_puzzle >= 0)
        m_session.setOpponent(
            {OpponentLevels::storedFor(levelCount), m_session.start().turn() == Mark::O});
    else if (m_session.hasMoves() || m_session.start().markCount() > 0)
        setOpponent({OpponentLevels::storedFor(OpponentLevels::fromStored(stored.level)),
                     stored.computerStarts});
    else
        setOpponent(m_matchSettings.opponentForNewGame());
}

void GomokuGame::applyPickedOpponent()
{
    if (!m_hasPickedOpponent || setupScreen().isShown())
        return;
    openMatch([this] {
        const Opponent picked = m_matchSettings.opponent();
        m_hasPickedOpponent = false;
        // A game that has had two opponents is no fair result against either.
        if (m_session.isUnderWay() && m_session.moves() > 1
            && !picked.playsLike(m_session.opponent()))
            m_session.markAssisted();
        if (!m_session.isUnderWay())
            m_session.begin(m_matchSettings.emptyBoard());
        setOpponent(picked);
    });
}

void GomokuGame::updateBoard()
{
    if (m_session.phase() == Session::Loading)
        return;
    Diagram diagram = Diagram::of(m_session.position());
    if (m_matchSettings.showsNumbers())
        diagram.numberMoves(GameWithPlayers::of(m_session.history(), {}).record.moves);
    m_hints.addMarkersTo(diagram);
    m_points.show(diagram);
}

} // namespace baibian::gomoku
