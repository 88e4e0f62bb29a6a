#include "model/gomoku/review_screen_controller.h"

#include "files/gomoku/gomoku_text.h"
#include "model/inarow/match_session.h"

namespace baibian::gomoku {

ReviewScreenController::ReviewScreenController(const AppServices& services)
    : m_notices(services.notices),
      m_screen(services.screens, gomokuId, AppScreen::Kind::Page, "gomoku/ReviewScreen.qml")
{
    connect(&m_moves, &MoveReviewModel::reviewed, this, &ReviewScreenController::showNewResult);
    connect(&m_bestMoves, &BestMovesSearch::finished, this, &ReviewScreenController::refresh);
    connect(&m_screen, &AppScreen::shownChanged, this, [this] {
        if (!isShown()) {
            m_moves.stop();
            m_bestMoves.clear();
        }
    });
}

QString ReviewScreenController::description() const
{
    QStringList parts{GomokuText::ruleName(m_game.record.start.variant().rule)};
    if (!m_game.names.value(0).isEmpty() && !m_game.names.value(1).isEmpty())
        parts << m_game.names.join(" – ");
    return parts.join(" · ");
}

void ReviewScreenController::show(const GameWithPlayers& game)
{
    m_game = game;
    m_variation.clear();
    m_current = 0;
    m_moves.review(game.record);
    goTo(m_moves.rowCount());
    m_jumpsToTurningPoint = game.record.winner().has_value();
    m_screen.setShown(true);
}

GameRecord ReviewScreenController::shownGame() const
{
    GameRecord game{m_moves.game().start, m_moves.game().moves};
    game.moves.resize(m_current);
    std::ranges::copy(m_variation, std::back_inserter(game.moves));
    return game;
}

QString ReviewScreenController::turn() const
{
    const Board board = shownGame().end();
    return board.isFinished() ? QString() : letterOf(board.turn());
}

QString ReviewScreenController::headline() const
{
    if (m_bestMoves.isActive())
        return m_bestMoves.headline();
    if (const auto mistake = m_moves.mistakeAt(m_current))
        return GomokuText::headlineOf(*mistake, m_current - 1, m_moves.game().side());
    const Board board = shownGame().end();
    if (!winningLine().empty())
        return tr("%1 can force a win.").arg(GomokuText::colorName(board.turn()));
    return GomokuText::stateOf(board, m_current == m_moves.rowCount() ? m_moves.game().winner()
                                                                      : std::nullopt);
}

QString ReviewScreenController::detail() const
{
    if (m_bestMoves.isActive())
        return m_bestMoves.detail();
    if (const auto mistake = m_moves.mistakeAt(m_current))
        return GomokuText::certaintyOf(*mistake);
    if (!winningLine().empty())
        return tr("The win is proved. The numbers show one way that it goes.");
    const qreal chance = m_moves.chances().value(m_current, -1);
    if (chance < 0 || turn().isEmpty())
        return {};
    return tr("A guess: Black’s chance to win is %1%.")
        .arg(std::clamp(qRound(100 * chance), 1, 99));
}

void ReviewScreenController::goTo(int moves)
{
    m_jumpsToTurningPoint = false;
    m_current = std::clamp(moves, 0, m_moves.rowCount());
    m_variation.clear();
    m_bestMoves.clear();
    refresh();
}

void ReviewScreenController::step(int direction)
{
    if (!isInVariation()) {
        goTo(m_current + direction);
    } else if (direction < 0 && m_variation.size() == 1) {
        goTo(m_current);
    } else if (direction < 0) {
        m_variation.pop_back();
        findBestMoves();
    }
}

void ReviewScreenController::nextTurningPoint()
{
    const QList<int> numbers = m_moves.turningPoints();
    const auto next = std::ranges::upper_bound(numbers, m_current);
    goTo(next != numbers.end() ? *next : numbers.value(0, m_current));
}

void ReviewScreenController::tryMove(int cell)
{
    const Board board = shownGame().end();
    if (board.canPlay(cell)) {
        m_variation.push_back(cell);
        findBestMoves();
    } else if (const auto foul =
                   board.isFree(cell) && !board.isFinished() ? board.foulAt(cell) : std::nullopt) {
        m_notices.show(Notices::Kind::Refusal, GomokuText::foulText(*foul));
    }
}

void ReviewScreenController::findBestMoves()
{
    m_jumpsToTurningPoint = false;
    m_bestMoves.start(shownGame().end());
    refresh();
}

void ReviewScreenController::setNumbered(bool isNumbered)
{
    m_isNumbered = isNumbered;
    refresh();
}

void ReviewScreenController::refresh()
{
    const GameRecord game = shownGame();
    const Board board = game.end();
    Diagram diagram = Diagram::of(board);
    // The numbers of a winning line would be mistaken for those of the game, so only one kind
    // shows.
    if (m_bestMoves.isActive())
        m_bestMoves.addMarkersTo(diagram);
    else if (!winningLine().empty())
        diagram.addLine(winningLine(), board.turn());
    else if (m_isNumbered)
        diagram.numberMoves(game.moves);
    if (const auto mistake = m_bestMoves.isActive() ? std::nullopt : m_moves.mistakeAt(m_current)) {
        DiagramPoint& better = diagram.points[mistake->better];
        better = better.stone ? better : DiagramPoint{.label = "✓"};
        better.marker = DiagramPoint::Marker::Suggested;
    }
    m_points.show(diagram);
    emit changed();
}

std::vector<int> ReviewScreenController::winningLine() const
{
    const PositionReview* review = m_moves.reviewAfter(m_current);
    return review != nullptr ? review->winningLine : std::vector<int>();
}

void ReviewScreenController::showNewResult()
{
    const QList<int> numbers = m_moves.turningPoints();
    if (m_jumpsToTurningPoint && !numbers.isEmpty())
        goTo(numbers.last());
    else
        refresh();
}

} // namespace baibian::gomoku
