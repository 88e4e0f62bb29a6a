#pragma once

#include "engine/sliding/tile_routes.h"

namespace baibian::sliding {

/// The next small goal of the method that people use, and the fewest moves that reach it.
struct MethodStep {
    /// The last two tiles of a row, or the two of a column, take the steps from Park to TurnIn.
    enum Kind {
        Place,    ///< Bring one tile home.
        Park,     ///< Bring the pair's first tile to the home of the second.
        Untangle, ///< Take the second tile out of the corner, where parking would shut it in.
        Join,     ///< Bring the second tile next to the parked one.
        TurnIn,   ///< Slide both home.
        Rotate,   ///< Turn the last three tiles round.
    };

    struct Target {
        Tile tile;
        int cell;
    };

    Kind kind = Place;
    bool isColumn = false;
    /// These are the one to three tiles that the step's stage brings home.
    std::vector<Tile> stageTiles;
    /// The step takes this tile to this cell. One that turns all of the stage's tiles in has none.
    std::optional<Target> target;
    Line moves;
};

/// One to three tiles that come home together, with the steps that bring them there.
struct MethodStage {
    std::vector<Tile> tiles;
    std::vector<MethodStep> steps;

    Line moves() const;
};

/// Returns the cells that the method counts as finished, and never touches again.
CellSet finishedCells(const Board& board);

/// Returns the next step for a solvable board, or std::nullopt if it is solved. The player may
/// reach each goal in any way. `previous` only keeps a tile that is being taken out of a corner on
/// its way.
std::optional<MethodStep> nextMethodStep(const Board& board,
                                         const std::optional<MethodStep>& previous = {});

std::vector<MethodStage> methodStages(Board board);

} // namespace baibian::sliding
