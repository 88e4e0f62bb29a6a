// Prints the "win in N" puzzles of data/gomoku-puzzles.txt. They are positions from games between
// the computer's levels, and WinProver proves each of them.

#include "engine/gomoku/computer_levels.h"
#include "engine/inarow/notation.h"

#include <iostream>
#include <map>

using namespace baibian;
using namespace baibian::gomoku;

namespace {

/// This many puzzles are wanted for each rule, by the number of moves to the five.
constexpr std::array<int, 10> wantedByLength{0, 5, 7, 10, 11, 10, 9, 7, 4, 3};
constexpr std::int64_t nodesForPuzzle = 150'000;

// Returns the length of the win, unless it is too long or its first move is a forced block.
std::optional<int> puzzleLengthOf(const Board& board)
{
    SearchBudget budget;
    const auto win = WinProver(board, nodesForPuzzle, budget, 17).forcingWin();
    if (!win || win->moves >= std::ssize(wantedByLength))
        return std::nullopt;
    const bool mustBlock = SearchBoard(board).winningSquare(otherThan(board.turn())) != 0;
    return mustBlock && win->moves > 1 ? std::nullopt : std::optional(win->moves);
}

// Plays a game, and returns the moves up to a position whose length of win is still wanted.
std::optional<std::pair<int, std::vector<int>>>
findPuzzle(Rule rule, const std::vector<int>& missing, Random& random)
{
    constexpr int mostStones = 50;
    BestMoveFinder finder(random.next(), 16);
    Board board(gomokuVariant(usualGomoku.width, rule));
    std::vector<int> moves;
    const int level = 4 + random.below(3);
    while (!board.isFinished() && board.markCount() < mostStones) {
        SearchBudget budget;
        const auto guess = finder.search(board, {.nodes = 3000}, budget);
        const auto length =
            guess && guess->score > decisiveScore ? puzzleLengthOf(board) : std::nullopt;
        if (length && missing[*length] > 0 && board.markCount() >= 8)
            return std::pair(*length, moves);
        moves.push_back(moveAtLevel(board, board.markCount() < 4 ? 2 : level, finder, budget));
        board.play(moves.back());
    }
    return std::nullopt;
}

} // namespace

int main()
{
    Random random(1);
    // The puzzles are sorted by their length, then by their rule, and then by their number of
    // stones.
    std::multimap<std::tuple<int, Rule, std::size_t>, std::vector<int>> puzzles;
    for (const Rule rule : {Rule::Freestyle, Rule::Renju}) {
        for (std::vector missing(wantedByLength.begin(), wantedByLength.end());
             std::ranges::max(missing) > 0;) {
            if (const auto found = findPuzzle(rule, missing, random)) {
                --missing[found->first];
                puzzles.emplace(std::tuple(found->first, rule, found->second.size()),
                                found->second);
            }
        }
    }
    for (const auto& [order, moves] : puzzles) {
        for (const int& cell : moves)
            std::cout << pointName(cell, usualGomoku.width)
                      << (&cell == &moves.back() ? '\t' : ' ');
        std::cout << ruleText(std::get<Rule>(order)) << '\t' << std::get<int>(order) << '\n';
    }
    return EXIT_SUCCESS;
}
