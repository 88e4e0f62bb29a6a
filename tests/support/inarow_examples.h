#pragma once

#include "engine/inarow/rules.h"

#include <random>

namespace baibian::inarow {

inline Board boardAfter(BoardVariant variant, std::initializer_list<int> cells)
{
    Board board(variant);
    for (const int cell : cells)
        board.play(cell);
    return board;
}

inline int anyCell(const Board& board, std::mt19937& random)
{
    return static_cast<int>(random() % board.variant().cells());
}

} // namespace baibian::inarow
