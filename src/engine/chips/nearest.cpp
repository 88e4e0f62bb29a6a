#include "engine/chips/nearest.h"

#include "engine/chips/tiling_search.h"

#include <algorithm>

// Every choice of fixed cells to open is tried, the fewest first. Which cells to fix in exchange is
// left to the search: it gets that many single squares, called plugs, beside the chips.

namespace baibian::chips {
namespace {

int fixedNeighboursIn(const Board& board)
{
    int pairs = 0;
    for (const Cell cell : board.cellsOf(Ground::Fixed)) {
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}})
            pairs += board.at(cell + step) == Ground::Fixed ? 1 : 0;
    }
    return pairs;
}

Board withCells(Board board, const std::vector<Cell>& cells, Ground ground)
{
    for (const Cell cell : cells)
        board.set(cell, ground);
    return board;
}

std::vector<Cell> plugsIn(const Tiling& tiling, int plugs)
{
    std::vector<Cell> cells;
    for (const Placement& placement : tiling) {
        if (placement.shape->area() == 1 && std::ssize(cells) < plugs)
            cells.push_back(placement.corner);
    }
    return cells;
}

std::optional<Board> bestOpening(const Board& board, int openings, const ChipSet& withPlugs,
                                 int plugs, Budget& budget)
{
    constexpr int tilingsWorthALook = 300;
    const std::vector<Cell> fixed = board.cellsOf(Ground::Fixed);
    const Board bare = withCells(board, fixed, Ground::Open);
    const auto search = TilingSearch::make(bare, withPlugs);

    std::optional<Board> best;
    std::vector<char> isOpened(fixed.size());
    std::fill_n(isOpened.begin(), openings, 1);
    do {
        TilingSearch::Task task{{}, withPlugs.stock()};
        for (std::size_t index = 0; index < fixed.size(); ++index) {
            if (isOpened[index] == 0)
                task.taken.push_back(fixed[index]);
        }
        const Board opened = withCells(bare, task.taken, Ground::Fixed);
        search->visitTilings(task, budget, [&, seen = 0](const Tiling& tiling) mutable {
            Board candidate = withCells(opened, plugsIn(tiling, plugs), Ground::Fixed);
            if (!best || fixedNeighboursIn(candidate) > fixedNeighboursIn(*best))
                best = std::move(candidate);
            return ++seen < tilingsWorthALook;
        });
    } while (budget.check() && std::ranges::prev_permutation(isOpened).found);
    return best;
}

} // namespace

std::optional<Board> nearestSolvable(const Board& board, const ChipSet& chipSet, Budget& budget)
{
    // Where there is no picture, the board's outline is the picture.
    if (const auto absent = board.cellsOf(Ground::Absent);
        !absent.empty() && board.cellsOf(Ground::Fixed).empty()) {
        const auto near = nearestSolvable(withCells(board, absent, Ground::Fixed), chipSet, budget);
        return near ? std::optional(withCells(*near, near->cellsOf(Ground::Fixed), Ground::Absent))
                    : std::nullopt;
    }

    const int surplus = static_cast<int>(board.cellsOf(Ground::Open).size()) - chipSet.area();
    const int fixed = static_cast<int>(board.cellsOf(Ground::Fixed).size());
    for (int openings = surplus == 0 ? 1 : std::max(0, -surplus);
         openings <= fixed && budget.check(); ++openings) {
        const int plugs = surplus + openings;
        std::vector<Shape> shapes(plugs, Shape({Cell()}));
        for (const Chip& chip : chipSet.chips())
            shapes.push_back(chip.shape);
        const auto withPlugs = ChipSet::fromShapes(shapes);
        if (!withPlugs)
            break;
        if (auto best = bestOpening(board, openings, **withPlugs, plugs, budget))
            return best;
    }
    return std::nullopt;
}

} // namespace baibian::chips
