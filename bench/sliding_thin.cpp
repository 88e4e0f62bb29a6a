// Compares the first hint on thin boards with the shortest solution. That is found by a
// breadth-first search from both ends on 7×2, and is out of reach on longer boards. There the hint
// is compared with a search that takes thirty times as long.

#include "engine/sliding/shuffle.h"
#include "engine/sliding/solution.h"
#include "files/core/worker_thread.h"

#include <QTextStream>

using namespace baibian;
using namespace baibian::sliding;
using namespace std::chrono_literals;

namespace {

/// One end of the search: the boards at its latest two depths, sorted, with four bits for each
/// cell.
struct Frontier {
    explicit Frontier(const Board& board) : size(board.size()), latest(1)
    {
        for (int cell = 0; cell < size.cells(); ++cell)
            latest.front() |= std::uint64_t{board.tiles()[cell]} << 4 * cell;
    }

    void advance()
    {
        std::vector<std::uint64_t> reached;
        for (const std::uint64_t board : latest) {
            int blank = 0;
            while ((board >> 4 * blank & 15) != 0)
                ++blank;
            for (const Direction direction : directions) {
                if (const int from = size.source(blank, direction); from >= 0) {
                    const std::uint64_t tile = board >> 4 * from & 15;
                    reached.push_back(board ^ tile << 4 * from ^ tile << 4 * blank);
                }
            }
        }
        std::ranges::sort(reached);
        reached.erase(std::ranges::unique(reached).begin(), reached.end());
        const auto twoBack = std::exchange(before, std::exchange(latest, {}));
        std::ranges::set_difference(reached, twoBack, std::back_inserter(latest));
    }

    Size size;
    std::vector<std::uint64_t> before;
    std::vector<std::uint64_t> latest;
};

int shortestLength(const Board& board)
{
    std::array ends{Frontier(board), Frontier(Board(board.size()))};
    for (int moves = 0;; ++moves) {
        std::vector<std::uint64_t> shared;
        std::ranges::set_intersection(ends[0].latest, ends[1].latest, std::back_inserter(shared));
        if (!shared.empty())
            return moves;
        ends.at(moves % 2).advance();
    }
}

int lengthIn(std::chrono::milliseconds time, const Board& board)
{
    PatternTableCache tables;
    SearchBudget budget = budgetOf(time);
    return static_cast<int>(solve(board, tables, budget).line.size());
}

} // namespace

int main(int argc, char* argv[])
{
    const int boards = argc > 1 ? QString(argv[1]).toInt() : 20;
    QTextStream out(stdout);
    for (const Size size : {Size{7, 2}, Size{2, 7}, Size{10, 2}, Size{2, 10}, Size{10, 3}}) {
        const bool isKnown = size.cells() <= 14;
        Random random(1);
        double hints = 0;
        double references = 0;
        double worst = 1;
        for (int round = 0; round < (isKnown ? boards : boards / 2); ++round) {
            const Board board = shuffled(size, random);
            const int hint = lengthIn(170ms, board);
            const int reference = isKnown ? shortestLength(board) : lengthIn(5100ms, board);
            hints += hint;
            references += reference;
            worst = std::max(worst, static_cast<double>(hint) / reference);
        }
        out << size.width << 'x' << size.height << ": the first hint is "
            << 100 * (hints / references - 1) << "% above the "
            << (isKnown ? "shortest" : "long search") << ", at worst " << 100 * (worst - 1) << "%"
            << Qt::endl;
    }
    return EXIT_SUCCESS;
}
