#include "model/sliding/solve_replay_controller.h"

#include "model/sliding/solve_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace baibian::sliding {

SolveReplayController::SolveReplayController(SlidingSession& session, const AppServices& services)
    : m_session(session),
      m_notices(services.notices),
      m_screen(services.screens, session.game(), AppScreen::Kind::Page,
               "sliding/SolveReplayScreen.qml")
{
    connect(&m_player, &ReplayPlayer::stepChanged, this, &SolveReplayController::moved);
    connect(&services.screens, &ScreenStack::changed, this, [this, &screens = services.screens] {
        if (screens.top() != &m_screen)
            m_player.setPlaying(false);
        if (!isShown())
            m_search.cancel();
    });
}

void SolveReplayController::show(const Record& solve)
{
    m_session.archive().find(solve, this, [this](const std::optional<ArchivedGame<Rules>>& game) {
        if (game)
            load(*game);
        else
            m_notices.show(Notices::Kind::Refusal, ReplayPlayer::goneText(maxArchivedGames));
    });
}

QSizeF SolveReplayController::size() const
{
    const Size size = m_boards.front().size();
    return QSize(size.width, size.height);
}

QVariantList SolveReplayController::places() const
{
    const Board& board = m_boards[m_player.step()];
    QVariantList points;
    for (int home = 0; home < board.size().cells() - 1; ++home) {
        const int cell = board.cellOf(tileOf(home));
        points.append(QPointF(board.size().columnOf(cell), board.size().rowOf(cell)));
    }
    return points;
}

QVariantList SolveReplayController::figures() const
{
    QVariantList table{
        QStringList{tr("Time"), solveTimeText(isAbandoned(m_solve) ? didNotFinish : m_solve.time)},
        QStringList{tr("Moves"), QString::number(m_solve.moves)},
        QStringList{"TPS", tpsText(m_solve.moves, m_solve.time)}};
    if (m_shortest)
        table.append(QStringList{tr("Shortest"), QString::number(*m_shortest)});
    return table;
}

QVariantList SolveReplayController::rowTimes() const
{
    QVariantList table;
    for (std::size_t row = 0; row < m_rowEnds.size() && m_rowEnds[row] < m_times.size(); ++row) {
        const std::size_t start = row == 0 ? 0 : m_rowEnds[row - 1];
        const QString title =
            row + 1 < m_rowEnds.size() ? tr("Row %1").arg(row + 1) : tr("Last two rows");
        table.append(QStringList{title, solveTimeText(m_times[m_rowEnds[row]] - m_times[start])});
    }
    return table;
}

int SolveReplayController::presentRow() const
{
    const auto step = static_cast<std::size_t>(m_player.step());
    return static_cast<int>(std::ranges::upper_bound(m_rowEnds, step) - m_rowEnds.begin());
}

QString SolveReplayController::text() const
{
    return QString::fromStdString(boardText(m_boards.front()) + '\n' + lineText(m_moves));
}

void SolveReplayController::copyText() const
{
    QGuiApplication::clipboard()->setText(text());
    m_notices.show(Notices::Kind::Confirmation, tr("The board and its moves have been copied."));
}

void SolveReplayController::load(const ArchivedGame<Rules>& game)
{
    m_player.seek(0);
    m_solve = game.record;
    m_moves.clear();
    m_boards = {game.history.start()};
    m_times = {{}};
    for (const auto& step : game.history.steps()) {
        m_moves.push_back(step.moves.front());
        m_boards.push_back(game.history.positionAt(m_moves.size()));
        m_times.push_back(std::max(m_times.back(), step.time));
    }
    // The last move is stamped a moment before the clock stops, and the rows should add up to the
    // time.
    if (!isAbandoned(m_solve))
        m_times.back() = std::max(m_times.back(), m_solve.time);
    m_rowEnds = whenRowsWereFinished(m_boards);
    m_shortest.reset();
    emit changed();

    m_player.load(m_times);
    m_screen.raise();
    m_player.setPlaying(true);
    searchShortest();
}

void SolveReplayController::searchShortest()
{
    if (!OptimalSearch::canHandle(m_boards.front().size()))
        return;
    const auto search = [board = m_boards.front()](const std::stop_token& stop) {
        PatternTableCache tables;
        SearchBudget budget = budgetOf(std::chrono::seconds(10), stop);
        return solve(board, tables, budget);
    };
    m_search.start(search, [this](const Solution& solution) {
        if (solution.isShortest)
            m_shortest = static_cast<int>(solution.line.size());
        emit changed();
    });
}

} // namespace baibian::sliding
