#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"
#include "engine/chips/silhouette.h"

#include <variant>

namespace baibian::chips {

/// A board or a silhouette, and chips that add up to it. Whether they fit is for the solver to say.
class Puzzle {
public:
    static Result<Puzzle, Flaw> make(Board board, SharedChipSet chipSet);
    static Result<Puzzle, Flaw> make(Silhouette silhouette);
    /// A bare square to compose a tangram on. It is never solved.
    static Result<Puzzle, Flaw> makeMat(int side, Angle turnStep);

    bool isTangram() const { return std::holds_alternative<Silhouette>(m_ground); }
    bool isMat() const { return m_isMat; }
    /// Each only for its kind of puzzle.
    const Board& board() const { return std::get<Board>(m_ground); }
    const Silhouette& silhouette() const { return std::get<Silhouette>(m_ground); }
    Box bounds() const { return isTangram() ? silhouette().bounds() : board().bounds(); }
    Angle turnStep() const { return isTangram() ? silhouette().turnStep() : eighthTurn; }

    const ChipSet& chipSet() const { return *m_chipSet; }
    const SharedChipSet& sharedChipSet() const { return m_chipSet; }
    const Chip& chip(int index) const { return m_chipSet->chips()[index]; }
    int chipCount() const { return m_chipSet->size(); }

    bool operator==(const Puzzle&) const = default;

private:
    Puzzle(std::variant<Board, Silhouette> ground, SharedChipSet chipSet)
        : m_ground(std::move(ground)), m_chipSet(std::move(chipSet))
    {
    }

    std::variant<Board, Silhouette> m_ground;
    SharedChipSet m_chipSet;
    bool m_isMat = false;
};

} // namespace baibian::chips
