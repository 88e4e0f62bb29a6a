#include "engine/tictactoe/move_chooser.h"

#include <algorithm>

namespace baibian::tictactoe {
int MoveChooser::choose(const Board& board, Difficulty level, SearchBudget& budget,
                        std::int64_t nodes)
{
    if (level == Difficulty::Master)
        return m_finder.bestMove(board, budget, nodes);
    if (level == Difficulty::Strong) {
        if (const auto move =
                m_finder.search(board, {.depth = 3, .randomness = pointsPerLogit / 5}, budget))
            return move->cell;
    }
    const SearchBoard position(board);
    return position.cellOf(chooseWithoutSearch(position, level));
}

// Chooses a move without looking ahead. The beginner builds its own rows and often overlooks the
// opponent's, as a child does. The casual player sees every row that lacks one mark, and most that
// lack two.
Square MoveChooser::chooseWithoutSearch(const SearchBoard& position, Difficulty level)
{
    const Mark player = position.turn();
    const bool isBeginner = level == Difficulty::Beginner;
    const bool looksAtOpponent = m_finder.random().below(100) < (isBeginner ? 30 : 75);
    // An overline has no rank, since this game has none.
    const auto rankOf = [](LinePattern line) { return std::max(0, static_cast<int>(line) - 1); };
    const auto appeal = [&](Square square) {
        int sum = m_finder.random().below(6)
                  - distanceFromMiddle(position.variant(), position.cellOf(square)) / 2;
        for (int direction = 0; direction < 4; ++direction) {
            const int own = rankOf(position.line(player, square, direction));
            const int opponents = rankOf(position.line(otherThan(player), square, direction));
            sum += own * own * own / 8
                   + (looksAtOpponent ? opponents * opponents * opponents / 10
                                      : std::min(opponents, 4));
        }
        const bool blocks = position.threat(otherThan(player), square) == Threat::Five
                            && (looksAtOpponent || !isBeginner);
        const bool forks = !isBeginner && looksAtOpponent
                           && (position.threat(player, square) == Threat::OpenFour
                               || position.threat(otherThan(player), square) == Threat::OpenFour);
        return std::tuple(position.threat(player, square) == Threat::Five, blocks, forks, sum);
    };

    std::optional<std::pair<decltype(appeal(0)), Square>> best;
    for (const Square square : position.squares()) {
        if (position.isFree(square))
            best = std::max(best, std::optional(std::pair(appeal(square), square)));
    }
    return best ? best->second : 0;
}

} // namespace baibian::tictactoe
