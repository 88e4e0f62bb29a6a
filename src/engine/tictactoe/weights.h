#pragma once

#include "engine/tictactoe/patterns.h"

namespace baibian::tictactoe {

/// What a free cell is worth for a shape that a player could make there.
struct Weight {
    std::int16_t toMove = 0;  ///< To the position, if it is that player's turn.
    std::int16_t waiting = 0; ///< And if it isn't.
    std::int16_t attack = 0;  ///< As that player's move.
    std::int16_t defence = 0; ///< As the other's.
};

/// This many points multiply the odds of a win, or of being the best move, by e.
inline constexpr int pointsPerLogit = 800;

// Fitted to games of the engine against itself by bench/gomoku_weights.cpp, which prints them.
inline constexpr std::array<Weight, lineKinds> lineWeights{{
    {0, 0, 0, 0},
    {0, 0, 88, 8},
    {0, 0, 180, 56},
    {4, 4, 164, -20},
    {12, 4, 484, 348},
    {24, 8, 976, 652},
    {28, 20, 748, 536},
    {52, 40, 1236, 1024},
    {64, 36, 1988, 1988},
    {100, 96, 1896, 1332},
    {336, 160, 0, 2520},
    {0, 0, 0, 0},
}};
inline constexpr std::array<Weight, threatKinds> threatWeights{{
    {0, 0, 0, 0},
    {20, 24, 348, -172},
    {20, 36, 372, -72},
    {32, 28, 960, 736},
    {96, 76, 1896, 980},
    {16, 32, 1096, 1392},
    {48, 28, 868, 612},
    {144, 116, 1556, 1176},
    {88, 188, 320, 2228},
    {336, 220, 0, 2116},
    {0, 0, 0, 0},
}};

} // namespace baibian::tictactoe
