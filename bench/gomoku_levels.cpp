// Measures how each level of the computer scores against the one below at gomoku, and how many
// positions the search visits in a second. With --openings N it prints that many openings for
// gomoku_match.py instead.

#include "engine/core/text.h"
#include "engine/gomoku/computer_levels.h"
#include "gomoku_openings.h"

#include <chrono>
#include <iostream>

using namespace baibian;
using namespace baibian::gomoku;

namespace {

void printOpenings(int count)
{
    Random random(2);
    for (int opening = 0; opening < count; ++opening) {
        for (const int cell : randomOpening(random))
            std::cout << pointName(cell, usualGomoku.width) << ' ';
        std::cout << '\n';
    }
}

double pointsAgainstTheOneBelow(int level, Mark side, Board board, Random& random)
{
    // This is about a tenth of the highest level's shortest thinking time, to keep the benchmark
    // short.
    constexpr std::int64_t nodes = 100'000;
    std::array finders{BestMoveFinder(random.next()), BestMoveFinder(random.next())};
    while (!board.isFinished()) {
        const int below = board.turn() == side ? 0 : 1;
        SearchBudget budget;
        board.play(moveAtLevel(board, level - below, finders.at(below), budget, nodes));
    }
    return board.winner() ? static_cast<double>(board.winner() == side) : 0.5;
}

void printSpeed()
{
    using Clock = std::chrono::steady_clock;
    Random random(3);
    std::int64_t nodes = 0;
    const auto begun = Clock::now();
    for (int opening = 0; opening < 10; ++opening) {
        SearchBoard position(GameRecord{.moves = randomOpening(random)}.end());
        SearchBudget budget;
        nodes += AlphaBetaSearch()
                     .choose(position, MoveList::promising(position).takeAll(), {.nodes = 500'000},
                             budget)
                     .nodes;
    }
    std::cout << "positions a second: "
              << static_cast<int>(static_cast<double>(nodes)
                                  / std::chrono::duration<double>(Clock::now() - begun).count())
              << '\n';
}

} // namespace

int main(int argc, char* argv[])
{
    constexpr int openings = 50;
    if (argc == 3 && std::string_view(argv[1]) == "--openings") {
        printOpenings(parseNumber<int>(argv[2]).value_or(0));
        return EXIT_SUCCESS;
    }
    printSpeed();
    bool isALadder = true;
    for (int level = 2; level <= levelCount; ++level) {
        Random random(1);
        double points = 0;
        for (int opening = 0; opening < openings; ++opening) {
            const Board board = GameRecord{.moves = randomOpening(random)}.end();
            for (const Mark side : {Mark::X, Mark::O})
                points += pointsAgainstTheOneBelow(level, side, board, random);
        }
        std::cout << "level " << level << " takes " << points << " of " << 2 * openings
                  << std::endl; // NOLINT(performance-avoid-endl): It shows progress.
        isALadder = isALadder && points >= 0.65 * 2 * openings;
    }
    return isALadder ? EXIT_SUCCESS : EXIT_FAILURE;
}
