#include "engine/chips/solutions.h"

#include <algorithm>

namespace baibian::chips {
namespace {

// Of the solutions that a board's symmetries carry into each other, exactly one is the least.
class Symmetries {
public:
    explicit Symmetries(const Board& board) : m_board(board)
    {
        const std::vector<Cell> open = board.cellsOf(Ground::Open);
        const Shape region(open);
        for (const Orientation orientation : Orientation::all()) {
            if (region.oriented(orientation) != region)
                continue;
            std::vector<Cell> cells = open;
            std::ranges::sort(cells, {}, [&](Cell cell) { return orientation.map(cell); });
            m_readingOrders.push_back(std::move(cells));
        }
    }

    bool isLeast(const Tiling& tiling) const
    {
        std::vector<int> owners(m_board.size());
        for (int chip = 0; chip < std::ssize(tiling); ++chip) {
            for (const Cell cell : tiling[chip].shape->cells())
                owners[m_board.indexOf(tiling[chip].corner + cell)] = chip;
        }
        const std::vector<int> asItLies = read(owners, m_readingOrders.front());
        return std::none_of(m_readingOrders.begin() + 1, m_readingOrders.end(),
                            [&](const auto& order) { return read(owners, order) < asItLies; });
    }

private:
    // Chips are numbered as they appear, so only the cuts between them matter.
    std::vector<int> read(const std::vector<int>& owners, const std::vector<Cell>& order) const
    {
        std::vector<int> numbers(maxChips);
        std::vector<int> reading;
        int seen = 0;
        for (const Cell cell : order) {
            int& number = numbers[owners[m_board.indexOf(cell)]];
            if (number == 0)
                number = ++seen;
            reading.push_back(number);
        }
        return reading;
    }

    const Board& m_board;
    std::vector<std::vector<Cell>> m_readingOrders; // The identity comes first.
};

} // namespace

std::optional<Tiling> findTiling(const Board& board, const ChipSet& chipSet, std::vector<int> stock,
                                 Budget& budget)
{
    std::optional<Tiling> found;
    searchTilings(board, chipSet, std::move(stock), budget, [&](const Tiling& tiling) {
        found = tiling;
        return false;
    });
    return found;
}

std::optional<Tiling> findSolution(const Puzzle& puzzle, Budget& budget)
{
    return findTiling(puzzle.board(), puzzle.chipSet(), puzzle.chipSet().stock(), budget);
}

std::uint64_t countSolutions(const Puzzle& puzzle, Counting counting, Budget& budget)
{
    const Symmetries symmetries(puzzle.board());
    std::uint64_t count = 0;
    searchTilings(puzzle.board(), puzzle.chipSet(), puzzle.chipSet().stock(), budget,
                  [&](const Tiling& tiling) {
                      if (counting == Counting::All || symmetries.isLeast(tiling))
                          ++count;
                      return true;
                  });
    return count;
}

Tiling inChipOrder(const Puzzle& puzzle, Tiling solution)
{
    for (int chip = 0; chip < puzzle.chipCount(); ++chip) {
        const auto place = solution.begin() + chip;
        std::iter_swap(place, std::ranges::find(place, solution.end(), puzzle.chip(chip).kind,
                                                &Placement::kind));
    }
    return solution;
}

} // namespace baibian::chips
