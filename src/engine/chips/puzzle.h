#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"
#include "engine/chips/silhouette.h"

#include <variant>

namespace baibian::chips {

/// A board or a silhouette, with chips of the same total area. Only the solver can tell whether
/// they fit.
class Puzzle {
public:
    static Result<Puzzle, PuzzleError> make(Board board, SharedChipSet chipSet);
    static Result<Puzzle, PuzzleError> make(Silhouette silhouette);
    /// Makes an empty square on which the editor composes a tangram. It never counts as solved.
    static Result<Puzzle, PuzzleError> makeMat(int side, Angle turnStep);

    bool isTangram() const { return std::holds_alternative<Silhouette>(m_cellType); }
    bool isMat() const { return m_isMat; }
    /// Call board() only for a grid puzzle, and silhouette() only for a tangram.
    const Board& board() const { return std::get<Board>(m_cellType); }
    const Silhouette& silhouette() const { return std::get<Silhouette>(m_cellType); }
    Box bounds() const { return isTangram() ? silhouette().bounds() : board().bounds(); }
    Angle turnStep() const { return isTangram() ? silhouette().turnStep() : eighthTurn; }

    const ChipSet& chipSet() const { return *m_chipSet; }
    const SharedChipSet& sharedChipSet() const { return m_chipSet; }
    const Chip& chip(int index) const { return m_chipSet->chips()[index]; }
    int chipCount() const { return m_chipSet->size(); }

    bool operator==(const Puzzle&) const = default;

private:
    Puzzle(std::variant<Board, Silhouette> cellType, SharedChipSet chipSet)
        : m_cellType(std::move(cellType)), m_chipSet(std::move(chipSet))
    {
    }

    std::variant<Board, Silhouette> m_cellType;
    SharedChipSet m_chipSet;
    bool m_isMat = false;
};

} // namespace baibian::chips
