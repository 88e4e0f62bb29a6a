// Measures how often each level of the opponent beats the one below at gomoku. With --openings N it
// prints that many openings for gomoku_match.py instead.

#include "engine/core/text.h"
#include "gomoku_openings.h"

#include <iostream>

using namespace baibian;
using namespace baibian::tictactoe;

namespace {

void printOpenings(int count)
{
    Random random(2);
    for (int opening = 0; opening < count; ++opening) {
        const Board board = balancedOpening(random);
        std::array<std::vector<int>, 2> cells;
        for (int cell = 0; cell < board.variant().cells(); ++cell) {
            if (const auto mark = board.at(cell))
                cells.at(static_cast<std::size_t>(*mark)).push_back(cell);
        }
        for (int ply = 0; ply < board.markCount(); ++ply) {
            const int cell = cells.at(ply % 2).at(ply / 2);
            std::cout << cell % board.variant().width << ',' << cell / board.variant().width << ' ';
        }
        std::cout << '\n';
    }
}

bool beatsTheOneBelow(Difficulty level, Mark side, Board board, Random& random)
{
    // This is a fifth of the Master level's budget in the window, so that the benchmark takes only
    // a few minutes.
    constexpr std::int64_t nodes = 100'000;
    std::array opponents{MoveChooser(random.next()), MoveChooser(random.next())};
    while (!board.isFinished()) {
        const int below = board.turn() == side ? 0 : 1;
        SearchBudget budget;
        board.play(opponents.at(below).choose(
            board, static_cast<Difficulty>(static_cast<int>(level) - below), budget, nodes));
    }
    return board.winner() == side;
}

} // namespace

int main(int argc, char* argv[])
{
    constexpr int openings = 30;
    if (argc == 3 && std::string_view(argv[1]) == "--openings") {
        printOpenings(parseNumber<int>(argv[2]).value_or(0));
        return 0;
    }
    bool isALadder = true;
    for (const Difficulty level : {Difficulty::Casual, Difficulty::Strong, Difficulty::Master}) {
        Random random(1);
        int wins = 0;
        for (int opening = 0; opening < openings; ++opening) {
            const Board board = balancedOpening(random);
            for (const Mark side : {Mark::X, Mark::O})
                wins += beatsTheOneBelow(level, side, board, random) ? 1 : 0;
        }
        std::cout << "level " << static_cast<int>(level) << " wins " << wins << " of "
                  << 2 * openings << '\n';
        isALadder = isALadder && wins >= 0.7 * 2 * openings;
    }
    return isALadder ? 0 : 1;
}
