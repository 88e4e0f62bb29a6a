#pragma once

#include "engine/tictactoe/patterns.h"

namespace baibian::tictactoe {

/// The score of a pattern that a player could make on a free cell.
struct LinePatternWeight {
    std::int16_t toMove = 0; ///< This is added to the evaluation when it is that player's turn.
    /// This is added to the evaluation when it is the other player's turn.
    std::int16_t waiting = 0;
    std::int16_t attack = 0; ///< This is added to the score of that player's move on the cell.
    /// This is added to the score of the other player's move on the cell.
    std::int16_t defence = 0;
};

/// This many points multiply the odds of a win, or of a move being the best, by Euler's number.
inline constexpr int pointsPerLogit = 800;

// bench/gomoku_weights.cpp fits these weights to games of the engine against itself, and prints
// them.
inline constexpr std::array<LinePatternWeight, lineKinds> lineWeights{{
    {0, 0, 0, 0},
    {0, 0, 133, 76},
    {0, 0, 288, 97},
    {4, 4, 267, -18},
    {10, 4, 614, 275},
    {22, 6, 1158, 601},
    {25, 19, 963, 600},
    {50, 50, 1075, 992},
    {86, 33, 2029, 2008},
    {88, 102, 1619, 1442},
    {386, 189, 0, 2300},
    {0, 0, 0, 0},
}};
inline constexpr std::array<LinePatternWeight, threatKinds> threatWeights{{
    {0, 0, 0, 0},
    {16, 21, 167, -83},
    {19, 25, 227, 57},
    {22, 8, 862, 678},
    {106, 72, 1610, 974},
    {-43, 51, 1744, 1304},
    {42, 11, 748, 591},
    {183, 153, 1381, 1285},
    {189, 254, 21, 2182},
    {386, 241, 0, 1873},
    {0, 0, 0, 0},
}};

} // namespace baibian::tictactoe
