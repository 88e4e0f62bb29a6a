#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"

#include <utility>

namespace baibian::chips {

/// A board, and chips that add up to its open cells. Whether they fit is for the solver to say.
class Puzzle {
public:
    static Result<Puzzle, Flaw> make(Board board, SharedChipSet chipSet)
    {
        const int open = static_cast<int>(board.cellsOf(Ground::Open).size());
        if (open != chipSet->area()) {
            return Flaw{
                .kind = Flaw::Kind::AreaMismatch, .found = open, .expected = chipSet->area()};
        }
        return Puzzle(std::move(board), std::move(chipSet));
    }

    const Board& board() const { return m_board; }
    const ChipSet& chipSet() const { return *m_chipSet; }
    const Chip& chip(int index) const { return m_chipSet->chips()[index]; }
    int chipCount() const { return m_chipSet->size(); }

private:
    Puzzle(Board board, SharedChipSet chipSet)
        : m_board(std::move(board)), m_chipSet(std::move(chipSet))
    {
    }

    Board m_board;
    SharedChipSet m_chipSet;
};

} // namespace baibian::chips
