#include "engine/chips/tiling_count.h"

#include "engine/chips/tiling_search.h"

#include <algorithm>
#include <set>

// A chip that is the only one of its kind is placed first, and only once for all the places that
// the board's symmetries carry into each other.

namespace baibian::chips {
namespace {

using Patch = std::vector<Cell>; // Sorted.

class Symmetries {
public:
    explicit Symmetries(const Board& board) : m_board(board)
    {
        const std::vector<Cell> open = board.cellsOf(Ground::Open);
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

    std::set<Patch> copiesOf(const Patch& patch) const
    {
        std::set<Patch> copies;
        for (const std::vector<Cell>& images : m_images)
            copies.insert(carried(patch, images));
        return copies;
    }

    std::uint64_t countThatKeep(const std::set<Patch>& solution) const
    {
        return std::ranges::count_if(m_images, [&](const std::vector<Cell>& images) {
            return std::ranges::all_of(solution, [&](const Patch& patch) {
                return solution.contains(carried(patch, images));
            });
        });
    }

private:
    Patch carried(Patch patch, const std::vector<Cell>& images) const
    {
        for (Cell& cell : patch)
            cell = images[m_board.indexOf(cell)];
        std::ranges::sort(patch);
        return patch;
    }

    const Board& m_board;
    std::vector<std::vector<Cell>> m_images; // By symmetry, and then by cell.
};

// Of the kind with one chip and the fewest places; empty if there is no such kind.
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

// Burnside: adding up how many symmetries keep each solution counts every distinct one once for
// each symmetry.
std::uint64_t sumOfSymmetries(TilingSearch& search, const TilingSearch::Task& task,
                              const Symmetries& symmetries, Budget& budget)
{
    std::uint64_t sum = 0;
    search.visitTilings(task, budget, [&](const Tiling& tiling) {
        std::set<Patch> solution{task.taken};
        for (const Placement& placement : tiling)
            solution.insert(placement.cells());
        sum += symmetries.countThatKeep(solution);
        return true;
    });
    return sum;
}

} // namespace

std::uint64_t countTilingsOf(const Puzzle& puzzle, Counting counting, Budget& budget)
{
    const auto search = TilingSearch::make(puzzle.board(), puzzle.chipSet());
    const Symmetries symmetries(puzzle.board());
    TilingSearch::Task task{{}, puzzle.chipSet().stock()};
    if (symmetries.count() == 1)
        return search->countTilings(task, budget);

    std::set<Patch> firstPatches;
    const Tiling pivots = pivotPlacements(*search, task.stock);
    for (const Placement& pivot : pivots)
        firstPatches.insert(*symmetries.copiesOf(pivot.cells()).begin());
    if (pivots.empty())
        firstPatches.insert(Patch());
    else
        task.stock[pivots.front().kind] = 0;

    std::uint64_t sum = 0;
    for (const Patch& patch : firstPatches) {
        task.taken = patch;
        const std::uint64_t copies = symmetries.copiesOf(patch).size();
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
