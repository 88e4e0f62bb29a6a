#include "engine/chips/nearest_solvable.h"

#include "engine/chips/tiling_search.h"

#include <algorithm>

// A nearby board is made by opening some fixed cells and fixing some open ones. Every choice of
// cells to open is tried, the fewest first, so the first board found is a nearest one.
//
// The cells to fix in exchange need no enumeration. The tiling search gets that many one-cell
// chips, called fillers, beside the real chips, and wherever a filler ends up becomes a fixed cell.

namespace baibian::chips {
namespace {

int fixedNeighboursIn(const Board& board)
{
    int pairs = 0;
    for (const Cell cell : board.cellsOf(CellType::Fixed)) {
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}})
            pairs += board.at(cell + step) == CellType::Fixed ? 1 : 0;
    }
    return pairs;
}

Board withCells(Board board, const std::vector<Cell>& cells, CellType cellType)
{
    for (const Cell cell : cells)
        board.set(cell, cellType);
    return board;
}

std::vector<Cell> fillerCellsIn(const Tiling& tiling, int fillers)
{
    std::vector<Cell> cells;
    for (const GridPlacement& placement : tiling) {
        if (placement.shape->area() == 1 && std::ssize(cells) < fillers)
            cells.push_back(placement.corner);
    }
    return cells;
}

std::optional<Board> bestOpening(const Board& board, int openings, const ChipSet& withFillers,
                                 int fillers, SearchBudget& budget)
{
    constexpr int maxTilingsToCompare = 300;
    const std::vector<Cell> fixed = board.cellsOf(CellType::Fixed);
    const Board bare = withCells(board, fixed, CellType::Open);
    const auto search = TilingSearch::make(bare, withFillers);

    std::optional<Board> best;
    std::vector<char> isOpened(fixed.size());
    std::fill_n(isOpened.begin(), openings, 1);
    do {
        TilingSearch::Task task{{}, withFillers.stock()};
        for (std::size_t index = 0; index < fixed.size(); ++index) {
            if (isOpened[index] == 0)
                task.taken.push_back(fixed[index]);
        }
        const Board opened = withCells(bare, task.taken, CellType::Fixed);
        search->visitTilings(task, budget, [&, seen = 0](const Tiling& tiling) mutable {
            Board candidate = withCells(opened, fillerCellsIn(tiling, fillers), CellType::Fixed);
            if (!best || fixedNeighboursIn(candidate) > fixedNeighboursIn(*best))
                best = std::move(candidate);
            return ++seen < maxTilingsToCompare;
        });
    } while (budget.check() && std::ranges::prev_permutation(isOpened).found);
    return best;
}

} // namespace

std::optional<Board> nearestSolvable(const Board& board, const ChipSet& chipSet,
                                     SearchBudget& budget)
{
    // A board without fixed cells gets its shape from its absent cells, so those are changed
    // instead.
    if (const auto absent = board.cellsOf(CellType::Absent);
        !absent.empty() && board.cellsOf(CellType::Fixed).empty()) {
        const auto near =
            nearestSolvable(withCells(board, absent, CellType::Fixed), chipSet, budget);
        return near ? std::optional(
                          withCells(*near, near->cellsOf(CellType::Fixed), CellType::Absent))
                    : std::nullopt;
    }

    const int surplus =
        static_cast<int>(board.cellsOf(CellType::Open).size()) - chipSet.cellCount();
    const int fixed = static_cast<int>(board.cellsOf(CellType::Fixed).size());
    for (int openings = surplus == 0 ? 1 : std::max(0, -surplus);
         openings <= fixed && budget.check(); ++openings) {
        const int fillers = surplus + openings;
        std::vector<Shape> shapes(fillers, Shape({Cell()}));
        for (const Chip& chip : chipSet.chips())
            shapes.push_back(chip.shape);
        const auto withFillers = ChipSet::fromShapes(shapes);
        if (!withFillers)
            break;
        if (auto best = bestOpening(board, openings, **withFillers, fillers, budget))
            return best;
    }
    return std::nullopt;
}

} // namespace baibian::chips
