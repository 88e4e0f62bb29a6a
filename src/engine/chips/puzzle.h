#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"
#include "engine/chips/given_chips.h"
#include "engine/chips/silhouette.h"

#include <variant>

namespace baibian::chips {

/// A board or a silhouette, with chips of the same total area. Only the solver can tell whether
/// they fit.
///
/// Given chips are set apart when a puzzle is made: board() has their cells fixed, and chipSet()
/// lacks them. The rules and the solvers therefore need no case for them.
class Puzzle {
public:
    /// Makes a grid puzzle. The given chips are chips of `chipSet`, and lie on open cells.
    static Result<Puzzle, PuzzleError> make(Board board, SharedChipSet chipSet,
                                            GivenChips givens = {});
    static Result<Puzzle, PuzzleError> make(Silhouette silhouette,
                                            SharedChipSet chipSet = ChipSet::tangram());
    /// Makes an empty square on which chips are laid out freely. It never counts as solved.
    static Result<Puzzle, PuzzleError> makeMat(int side, Angle turnStep,
                                               SharedChipSet chipSet = ChipSet::tangram());

    bool isTangram() const { return std::holds_alternative<Silhouette>(m_boardOrSilhouette); }
    bool isMat() const { return m_isMat; }
    /// Call board() only for a grid puzzle, and silhouette() only for a tangram.
    const Board& board() const { return std::get<Board>(m_boardOrSilhouette); }
    const Silhouette& silhouette() const { return std::get<Silhouette>(m_boardOrSilhouette); }
    Box bounds() const { return isTangram() ? silhouette().bounds() : board().bounds(); }
    Angle turnStep() const { return isTangram() ? silhouette().turnStep() : eighthTurn; }

    const ChipSet& chipSet() const { return *m_chipSet; }
    /// Returns the set that includes the given chips and the unused tangram chips.
    const SharedChipSet& fullSet() const { return m_fullSet; }
    const GivenChips& givenChips() const { return m_givens; }
    const Chip& chip(int index) const { return m_chipSet->chips()[index]; }
    int chipCount() const { return m_chipSet->size(); }

    bool operator==(const Puzzle&) const = default;

private:
    Puzzle(std::variant<Board, Silhouette> goal, SharedChipSet chipSet, SharedChipSet fullSet)
        : m_boardOrSilhouette(std::move(goal)),
          m_chipSet(std::move(chipSet)),
          m_fullSet(std::move(fullSet))
    {
    }

    std::variant<Board, Silhouette> m_boardOrSilhouette;
    SharedChipSet m_chipSet;
    SharedChipSet m_fullSet;
    GivenChips m_givens;
    bool m_isMat = false;
};

} // namespace baibian::chips
