#include "model/tictactoe/tictactoe_game.h"

namespace baibian::tictactoe {
namespace {

constexpr auto boardSetting = "tictactoe/board";

} // namespace

TictactoeGame::TictactoeGame(const AppServices& services)
    : GameWithSetup(tr("&Board and players"), services.notices),
      m_settings(services.settings),
      m_session(services),
      m_computer(m_session, services.settings),
      m_hints(m_session, *this),
      m_cells(m_session, m_hints),
      m_status(m_session, services.settings)
{
    m_resetAction.setText(tr("Reset the &tally"));
    connect(&m_resetAction, &QAction::triggered, &m_status, &MatchStatus::resetTally);
    connect(&m_computer, &ComputerPlayer::changed, this, &Game::headingChanged);
}

void TictactoeGame::chooseBoard(int columns, int rows, int inARow)
{
    if (const Variant variant{columns, rows, std::min(inARow, std::max(columns, rows))};
        variant.isAllowed())
        openBoard(variant);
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
    if (m_variant == Variant())
        return title();
    const std::array names{tr("Three in a row"), tr("Four in a row"), tr("Five in a row"),
                           tr("Six in a row")};
    return m_variant == Variant{15, 15, 5} ? tr("Gomoku") : names.at(m_variant.row - minRow);
}

QString TictactoeGame::caption() const
{
    return QString("%1×%2 · %3")
        .arg(columns())
        .arg(rows())
        .arg(ComputerPlayer::titles().at(m_computer.level()));
}

void TictactoeGame::resume()
{
    openBoard(
        parseVariant(m_settings.value(boardSetting).toString().toStdString()).value_or(Variant()));
}

void TictactoeGame::newPuzzle()
{
    if (m_session.phase() == Session::Loading)
        return;
    showBoard();
    m_session.begin(Board(m_session.position().variant()), {});
}

void TictactoeGame::openCode(const QString& payload)
{
    const auto board = parseBoard(payload.toStdString());
    if (!board) {
        refusePuzzle(tr("This puzzle code is damaged, or its board is "
                        "none that a game in play could have."));
        return;
    }
    welcomePuzzle();
    openBoard(board->variant(), [this, pasted = *board] {
        // A position is shared to be solved, so the next move is the player's.
        if (pasted.markCount() > 0)
            m_computer.setBegins(pasted.turn() == Mark::O);
        m_session.begin(pasted, {});
    });
}

void TictactoeGame::openBoard(const Variant& variant, const std::function<void()>& then)
{
    const QString key = QString::fromStdString(variantText(variant));
    m_variant = variant;
    m_settings.setValue(boardSetting, key);
    m_session.open(key, Board(variant), [] {}, then);
    emit headingChanged();
}

} // namespace baibian::tictactoe
