#pragma once

#include "engine/chips/placement_rules.h"

// These functions reason about a grid puzzle as a person does, looking one move ahead and never
// guessing.
//
// A board is stuck if it has a DeadEndReason. A place for a chip is possible if the chip fits
// there and the board is not stuck afterwards. Every solution uses only possible places, covers
// each cell and uses each chip. So if only one possible place covers a cell, or a chip has only
// one, then every solution contains that place: the step is forced. It follows that a puzzle which
// forced steps fill has exactly one solution. Chips of the same shape count as different chips
// here.

namespace baibian::chips {

/// A reason, visible on the board, why the remaining chips cannot fill it.
struct DeadEndReason {
    enum class Kind {
        UncoverableCells, ///< No remaining chip can cover any of `cells`.
        Pocket,           ///< No choice of the remaining chips adds up to the size of a pocket.
        ChipWithoutPlace, ///< The chip with the index `chip` fits nowhere.
    };

    Kind kind = Kind::UncoverableCells;
    std::vector<Cell> cells;
    int chip = -1;
    Polygon corners; ///< A pocket in a tangram has corners instead of cells.
};

/// A place where a chip fits, and the obstacle that placing it there would make.
struct RefutedPlacement {
    ChipOnCells place;
    DeadEndReason obstacle;
};

struct ForcedStep {
    enum class Reason {
        OnlyWayToCoverCell, ///< No other possible place covers `cell`.
        OnlyPlace,          ///< The chip has no other possible place.
    };

    Reason reason = Reason::OnlyWayToCoverCell;
    ChipOnCells place;
    Cell cell;
    /// These are all the other ways to cover the cell, or to place the chip.
    std::vector<RefutedPlacement> wrongPlaces;

    /// Whether some wrong place is ruled out by counting the cells of a pocket.
    bool needsPocketCounting() const;
    /// Rates how hard the step is to find. It grows with the places that have to be ruled out.
    int effort() const;
};

/// The forced steps from the empty board, as far as they go.
struct ForcedStepChain {
    std::vector<ForcedStep> steps;
    bool isComplete = false; ///< The steps fill the board.

    int effort() const;
};

/// A level with fewer chips needs no guess either, but nobody would call it a logic puzzle.
inline constexpr int fewestLogicChips = 4;

/// Returns an obstacle on the board, preferring one that is made of cells.
std::optional<DeadEndReason> findObstacle(const Puzzle& puzzle, const PlacedChips& placed);
/// Returns the forced step with the least effort. It returns std::nullopt if nothing is forced, the
/// board is stuck, or the budget runs out.
std::optional<ForcedStep> findForcedStep(const Puzzle& puzzle, const PlacedChips& placed,
                                         SearchBudget& budget);
/// Takes the easiest forced step for as long as there is one. A tangram has none.
ForcedStepChain explain(const Puzzle& puzzle, SearchBudget& budget);
/// Returns the forced steps that fill a logic puzzle, and none for any other puzzle.
std::vector<ForcedStep> logicStepsOf(const Puzzle& puzzle, SearchBudget& budget);

} // namespace baibian::chips
