#pragma once

#include "engine/chips/deduction.h"

#include <bitset>

namespace baibian::chips {

/// Lists every place where a remaining chip fits on a partly filled grid, and finds obstacles with
/// that list. A place is known by its number.
class LegalPlacementIndex {
public:
    LegalPlacementIndex(const Puzzle& puzzle, const PlacedChips& placed);

    const std::vector<Cell>& freeCells() const { return m_freeCells; }
    const std::vector<int>& remainingChips() const { return m_remainingChips; }
    const std::vector<int>& placesCovering(Cell cell) const
    {
        return m_byCell[m_board.indexOf(cell)];
    }
    const std::vector<int>& placesOfChip(int chip) const { return m_byChip[chip]; }
    ChipOnCells at(int place) const;

    std::optional<DeadEndReason> obstacle() const { return obstacleWith({}); }
    /// Returns an obstacle that the board would have with a chip in this place.
    std::optional<DeadEndReason> obstacleAfter(int place) const
    {
        return obstacleWith(m_places[place]);
    }

private:
    using CellSet = std::bitset<std::size_t{maxSide} * maxSide>;

    struct Place {
        int chip = -1;
        CellSet cells;
    };

    void addPlacesOf(int chip, const Shape& shape);
    std::optional<DeadEndReason> obstacleWith(const Place& taken) const;
    /// Returns the first of these places that is still available beside `taken`, or null.
    const Place* firstCompatibleWith(const std::vector<int>& places, const Place& taken) const;
    /// Removes the cells that are connected to `start` from `cells`, and returns them.
    std::vector<Cell> extractConnectedCells(Cell start, CellSet& cells) const;
    std::vector<Cell> uncoverableCells(const Place& taken) const;
    std::vector<Cell> smallestUnfillablePocket(const Place& taken) const;

    const Puzzle& m_puzzle;
    Board m_board; // The cells under the placed chips are fixed here.
    CellSet m_free;
    std::vector<Cell> m_freeCells;
    std::vector<int> m_remainingChips;
    std::vector<Place> m_places;
    std::vector<std::vector<int>> m_byCell;
    std::vector<std::vector<int>> m_byChip;
};

} // namespace baibian::chips
