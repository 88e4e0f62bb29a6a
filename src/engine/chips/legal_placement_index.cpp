#include "engine/chips/legal_placement_index.h"

#include "engine/chips/grid_placement.h"

#include <algorithm>

namespace baibian::chips {

LegalPlacementIndex::LegalPlacementIndex(const Puzzle& puzzle, const PlacedChips& placed)
    : m_puzzle(puzzle),
      m_board(puzzle.board()),
      m_byCell(m_board.size()),
      m_byChip(puzzle.chipCount())
{
    for (const PlacedChip& placedChip : placed) {
        for (const Cell cell : cellsUnder(puzzle.chip(placedChip.chip), placedChip.pose))
            m_board.set(cell, CellType::Fixed);
    }
    m_freeCells = m_board.cellsOf(CellType::Open);
    for (const Cell cell : m_freeCells)
        m_free.set(m_board.indexOf(cell));
    for (int chip = 0; chip < puzzle.chipCount(); ++chip) {
        if (std::ranges::count(placed, chip, &PlacedChip::chip) > 0)
            continue;
        m_remainingChips.push_back(chip);
        for (const Shape& shape : puzzle.chipSet().kinds()[puzzle.chip(chip).kind].orientations)
            addPlacesOf(chip, shape);
    }
}

ChipOnCells LegalPlacementIndex::at(int place) const
{
    ChipOnCells result{m_places[place].chip, {}};
    std::ranges::copy_if(m_freeCells, std::back_inserter(result.cells),
                         [&](Cell cell) { return m_places[place].cells[m_board.indexOf(cell)]; });
    return result;
}

void LegalPlacementIndex::addPlacesOf(int chip, const Shape& shape)
{
    for (const Cell first : m_freeCells) {
        const Cell corner = first - shape.cells().front();
        const auto isFree = [&](Cell cell) { return m_board.at(corner + cell) == CellType::Open; };
        if (!std::ranges::all_of(shape.cells(), isFree))
            continue;
        const int number = static_cast<int>(m_places.size());
        m_places.push_back({chip, {}});
        m_byChip[chip].push_back(number);
        for (const Cell cell : shape.cells()) {
            m_places.back().cells.set(m_board.indexOf(corner + cell));
            m_byCell[m_board.indexOf(corner + cell)].push_back(number);
        }
    }
}

std::optional<DeadEndReason> LegalPlacementIndex::obstacleWith(const Place& taken) const
{
    if (auto cells = uncoverableCells(taken); !cells.empty())
        return DeadEndReason{DeadEndReason::Kind::UncoverableCells, std::move(cells)};
    if (auto cells = smallestUnfillablePocket(taken); !cells.empty())
        return DeadEndReason{DeadEndReason::Kind::Pocket, std::move(cells)};
    for (const int chip : m_remainingChips) {
        if (chip != taken.chip && firstCompatibleWith(m_byChip[chip], taken) == nullptr)
            return DeadEndReason{.kind = DeadEndReason::Kind::ChipWithoutPlace, .chip = chip};
    }
    return std::nullopt;
}

const LegalPlacementIndex::Place*
LegalPlacementIndex::firstCompatibleWith(const std::vector<int>& places, const Place& taken) const
{
    const auto found = std::ranges::find_if(places, [&](int place) {
        return m_places[place].chip != taken.chip && (m_places[place].cells & taken.cells).none();
    });
    return found == places.end() ? nullptr : &m_places[*found];
}

std::vector<Cell> LegalPlacementIndex::extractConnectedCells(Cell start, CellSet& cells) const
{
    std::vector<Cell> pocket{start};
    cells.reset(m_board.indexOf(start));
    for (std::size_t next = 0; next < pocket.size(); ++next) {
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
            const Cell cell = pocket[next] + step;
            if (m_board.at(cell) == CellType::Open && cells[m_board.indexOf(cell)]) {
                cells.reset(m_board.indexOf(cell));
                pocket.push_back(cell);
            }
        }
    }
    return pocket;
}

// Returns one connected group of cells that no remaining chip can cover.
std::vector<Cell> LegalPlacementIndex::uncoverableCells(const Place& taken) const
{
    CellSet uncovered = m_free & ~taken.cells;
    std::optional<Cell> first;
    for (const Cell cell : m_freeCells) {
        if (!uncovered[m_board.indexOf(cell)])
            continue;
        if (const Place* place = firstCompatibleWith(placesCovering(cell), taken))
            uncovered &= ~place->cells;
        else if (!first)
            first = cell;
    }
    return first ? extractConnectedCells(*first, uncovered) : std::vector<Cell>();
}

std::vector<Cell> LegalPlacementIndex::smallestUnfillablePocket(const Place& taken) const
{
    // A bit of this set is on if some choice of the remaining chips covers that many cells.
    std::bitset<(maxSide * maxSide) + 1> sums(1);
    for (const int chip : m_remainingChips) {
        if (chip != taken.chip)
            sums |= sums << m_puzzle.chip(chip).shape.area();
    }
    std::vector<Cell> smallest;
    CellSet unvisited = m_free & ~taken.cells;
    for (const Cell cell : m_freeCells) {
        if (!unvisited[m_board.indexOf(cell)])
            continue;
        std::vector<Cell> pocket = extractConnectedCells(cell, unvisited);
        if (!sums[pocket.size()] && (smallest.empty() || pocket.size() < smallest.size()))
            smallest = std::move(pocket);
    }
    return smallest;
}

} // namespace baibian::chips
