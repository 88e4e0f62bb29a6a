#include "engine/chips/tiling_count.h"

#include "engine/chips/tiling_search.h"

#include <algorithm>
#include <set>

// Counting uses the board's symmetries to save work. A chip that is the only one of its kind is
// placed first. Places of it that a symmetry maps onto each other have equally many solutions, so
// one of them is searched and its count is multiplied.
//
// Solutions that are distinct up to symmetry are counted with Burnside's lemma. Only a solution
// whose first chip is itself placed symmetrically can be symmetric, so only those are visited one
// by one.

namespace baibian::chips {
namespace {

using CoveredCells = std::vector<Cell>; // The cells are sorted.

class BoardSymmetries {
public:
    explicit BoardSymmetries(const Board& board) : m_board(board)
    {
        const std::vector<Cell> open = board.cellsOf(CellType::Open);
        const Shape region(open);
        for (const Orientation orientation : Orientation::all()) {
            if (region.oriented(orientation) != region)
                continue;
            std::vector<Cell> sources = open;
            std::ranges::sort(sources, {}, [&](Cell cell) { return orientation.map(cell); });
            std::vector<Cell>& images = m_images.emplace_back(board.size());
            for (std::size_t index = 0; index < open.size(); ++index)
                images[board.indexOf(sources[index])] = open[index];
        }
    }

    std::uint64_t count() const { return m_images.size(); }

    std::set<CoveredCells> copiesOf(const CoveredCells& covered) const
    {
        std::set<CoveredCells> copies;
        for (const std::vector<Cell>& images : m_images)
            copies.insert(transformed(covered, images));
        return copies;
    }

    std::uint64_t countThatKeep(const std::set<CoveredCells>& solution) const
    {
        return std::ranges::count_if(m_images, [&](const std::vector<Cell>& images) {
            return std::ranges::all_of(solution, [&](const CoveredCells& covered) {
                return solution.contains(transformed(covered, images));
            });
        });
    }

private:
    CoveredCells transformed(CoveredCells covered, const std::vector<Cell>& images) const
    {
        for (Cell& cell : covered)
            cell = images[m_board.indexOf(cell)];
        std::ranges::sort(covered);
        return covered;
    }

    const Board& m_board;
    // For each symmetry, this maps a cell's index to the cell's image.
    std::vector<std::vector<Cell>> m_images;
};

// Returns the placements of the one-of-a-kind chip that has the fewest, or none if every kind has
// several chips.
Tiling pivotPlacements(const TilingSearch& search, const std::vector<int>& stock)
{
    Tiling fewest;
    for (int kind = 0; kind < std::ssize(stock); ++kind) {
        Tiling placements = stock[kind] == 1 ? search.placementsOf(kind) : Tiling();
        if (!placements.empty() && (fewest.empty() || placements.size() < fewest.size()))
            fewest = std::move(placements);
    }
    return fewest;
}

// Adds up how many symmetries leave each solution unchanged. By Burnside's lemma, that counts every
// distinct solution once for each symmetry of the board.
std::uint64_t sumOfSymmetries(TilingSearch& search, const TilingSearch::Task& task,
                              const BoardSymmetries& symmetries, SearchBudget& budget)
{
    std::uint64_t sum = 0;
    search.visitTilings(task, budget, [&](const Tiling& tiling) {
        std::set<CoveredCells> solution{task.taken};
        for (const GridPlacement& placement : tiling)
            solution.insert(placement.cells());
        sum += symmetries.countThatKeep(solution);
        return true;
    });
    return sum;
}

} // namespace

std::uint64_t countTilingsOf(const Puzzle& puzzle, Counting counting, SearchBudget& budget)
{
    const auto search = TilingSearch::make(puzzle.board(), puzzle.chipSet());
    const BoardSymmetries symmetries(puzzle.board());
    TilingSearch::Task task{{}, puzzle.chipSet().stock()};
    if (symmetries.count() == 1)
        return search->countTilings(task, budget);

    std::set<CoveredCells> firstPlaces;
    const Tiling pivots = pivotPlacements(*search, task.stock);
    for (const GridPlacement& pivot : pivots)
        firstPlaces.insert(*symmetries.copiesOf(pivot.cells()).begin());
    if (pivots.empty())
        firstPlaces.insert(CoveredCells());
    else
        task.stock[pivots.front().kind] = 0;

    std::uint64_t sum = 0;
    for (const CoveredCells& covered : firstPlaces) {
        task.taken = covered;
        const std::uint64_t copies = symmetries.copiesOf(covered).size();
        const bool mayBeSymmetric = counting == Counting::Distinct && copies < symmetries.count();
        sum = std::min(sum, mostSolutions);
        sum += copies
               * (mayBeSymmetric ? sumOfSymmetries(*search, task, symmetries, budget)
                                 : search->countTilings(task, budget));
    }
    if (sum >= mostSolutions)
        return mostSolutions;
    return counting == Counting::All ? sum : (sum + symmetries.count() - 1) / symmetries.count();
}

} // namespace baibian::chips
