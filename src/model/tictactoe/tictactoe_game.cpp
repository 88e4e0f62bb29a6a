#include "model/tictactoe/tictactoe_game.h"

#include <QRandomGenerator>

namespace baibian::tictactoe {
namespace {

constexpr auto boardSetting = "tictactoe/board";

} // namespace

TictactoeGame::TictactoeGame(const AppServices& services)
    : Game(services, staticId(), "tictactoe/PlayersScreen.qml"),
      m_session(staticId(), services),
      m_chooser(QRandomGenerator::global()->generate64()),
      m_computer(m_session, [this] { return prepareSearch(); }),
      m_hints(m_session, *this),
      m_cells(m_session, m_hints),
      m_status(m_session, services)
{
}

QStringList TictactoeGame::levelTitles()
{
    return {tr("Two players"), tr("Beginner"), tr("Casual"), tr("Strong"), tr("Master")};
}

void TictactoeGame::chooseBoard(int columns, int rows, int inARow)
{
    BoardVariant variant{columns, rows, std::min(inARow, std::max(columns, rows))};
    // The step from the open board to this one is taken twice.
    if (variant == usualGomoku)
        variant = {2 * columns - this->columns(), 2 * rows - this->rows(),
                   2 * inARow - this->inARow()};
    if (variant.isAllowed())
        openBoard(variant);
}

void TictactoeGame::showGomoku()
{
    showBoard();
    emit otherGameRequested(gomokuId);
}

ComputerPlayer::Search TictactoeGame::prepareSearch()
{
    return [this, level = static_cast<Difficulty>(level()),
            board = m_session.position()](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(std::chrono::milliseconds(600), stop);
        return std::vector{m_chooser.choose(board, level, budget)};
    };
}

bool TictactoeGame::ownsCode(const PuzzleCode& code) const
{
    const auto board = parseBoard(code.payload.toStdString());
    const bool isGomoku =
        board && (board->variant() == usualGomoku || board->variant().rule != Rule::Freestyle);
    return code.game == id() && !isGomoku;
}

void TictactoeGame::mark(int cell)
{
    if (m_session.phase() == Session::Answering)
        m_session.takeOver();
    else if (m_session.canAsk())
        m_session.play(cell);
}

QString TictactoeGame::heading() const
{
    if (m_variant == BoardVariant())
        return title();
    const std::array names{tr("Three in a row"), tr("Four in a row"), tr("Five in a row"),
                           tr("Six in a row")};
    return names.at(m_variant.winLength - minRow);
}

QString TictactoeGame::caption() const
{
    return QString("%1×%2 · %3").arg(columns()).arg(rows()).arg(levelTitles().at(level()));
}

void TictactoeGame::resume()
{
    if (player()->isBeginner() && !settings().value(boardSetting).isValid())
        m_chosenOpponent = Opponent{static_cast<int>(Difficulty::Beginner)};
    const auto stored = parseVariant(settings().value(boardSetting).toString().toStdString());
    // In version 1 gomoku was one of this game's boards, and whoever left off there goes on in it.
    if (stored == usualGomoku)
        emit otherGameRequested(gomokuId);
    openBoard(stored && stored != usualGomoku && stored->rule == Rule::Freestyle ? *stored
                                                                                 : BoardVariant());
}

QStringList TictactoeGame::progressSettings() const
{
    return Game::progressSettings() << boardSetting << MatchStatus::tallySettingPrefix(id());
}

void TictactoeGame::newPuzzle()
{
    if (m_session.phase() == Session::Loading)
        return;
    showBoard();
    m_session.begin(Board(m_session.position().variant()));
}

ImportResult TictactoeGame::readCode(const QString& payload, const std::stop_token& /*stop*/)
{
    const auto board = parseBoard(payload.toStdString());
    if (!board || !board->opening().isOver())
        return {{tr(
            "This puzzle code is damaged, or its board is none that a game in play could have.")}};
    return {{}, [this, pasted = *board] {
                showBoard();
                openBoard(pasted.variant(), [=, this] {
                    m_session.begin(pasted);
                    // A position is shared for someone to solve, so the player gets the next move.
                    if (pasted.markCount() > 0)
                        setComputerBegins(pasted.turn() == Mark::O);
                });
            }};
}

void TictactoeGame::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened)
        m_cells.clear();
    m_hints.handleEvent(event);
    m_cells.handleEvent(event);
    m_computer.handleEvent(event);
    if (event.kind == GameEvent::Opened)
        applyChosenOpponent();
    else if (event.changesPosition() && !setupScreen().isShown())
        m_chosenOpponent = m_session.opponent();
}

void TictactoeGame::defineCommands(CommandSpecs& specs)
{
    specOf(specs, "setup").text = tr("&Board and players");
    specOf(specs, "setup").icon = "players";
    //: Takes back a move in a board game
    specOf(specs, "undo").text = tr("&Undo", "a move in a board game");
    specs.append({"resetTally", CommandSpec::Puzzle, tr("Reset the &tally"),
                  [this] { offerUndo(tr("The tally is reset."), m_status.resetTally()); }});
    if (m_session.phase() == Session::Finished || m_session.phase() == Session::Answered) {
        specOf(specs, "copyCode").run = [this] {
            copyCode(m_session.puzzleCode());
            notices()->show(Notices::Kind::Confirmation,
                            tr("Copied the position before the last move, as a puzzle code."));
        };
    }
}

void TictactoeGame::openBoard(const BoardVariant& variant, const std::function<void()>& done)
{
    const QString key = QString::fromStdString(variantText(variant));
    m_variant = variant;
    settings().setValue(boardSetting, key);
    m_session.open(key, Board(variant), done);
    refresh();
}

void TictactoeGame::chooseOpponent(const Opponent& opponent)
{
    m_chosenOpponent = opponent;
    if (m_session.phase() == Session::Loading)
        return;
    // A new opponent never takes over the marks of another. Undo brings that game back.
    if (m_session.hasMoves() && !opponent.playsLike(m_session.opponent()))
        m_session.begin(m_session.start());
    m_chosenOpponent = opponent;
    m_session.setOpponent(opponent);
}

// Version 1 also kept the chosen opponent in the settings. This moves it out of there.
Opponent TictactoeGame::migrateOpponentSetting()
{
    constexpr auto levelSetting = "tictactoe/level";
    constexpr auto beginsSetting = "tictactoe/computerBegins";
    const QVariant storedLevel = settings().value(levelSetting);
    const QVariant storedBegins = settings().value(beginsSetting);
    if (!storedLevel.isValid() && !storedBegins.isValid())
        return m_session.opponent();
    settings().setValue(levelSetting, QJsonValue::Undefined);
    settings().setValue(beginsSetting, QJsonValue::Undefined);
    return {std::clamp(storedLevel.toInt(), 0, static_cast<int>(Difficulty::Master)),
            storedBegins.toBool()};
}

// An unfinished game keeps its own opponent. Any other board gets the chosen one.
void TictactoeGame::applyChosenOpponent()
{
    const Opponent chosen = m_chosenOpponent ? *m_chosenOpponent : migrateOpponentSetting();
    m_chosenOpponent = chosen;
    const bool hasOwnOpponent = m_session.hasMoves() && !m_session.info().gameData.isEmpty();
    if (hasOwnOpponent && m_session.isUnderWay())
        return;
    if (hasOwnOpponent && !chosen.playsLike(m_session.opponent()))
        m_session.begin(Board(m_session.position().variant()));
    m_session.setOpponent(chosen);
}

} // namespace baibian::tictactoe
