// This program's running time is the unit in which times are compared between machines. It runs a
// plain search, without tables, for the shortest solutions of a few seeded 4×4 boards. Never
// optimise it, or the unit changes.

#include "engine/core/random.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <utility>

namespace {

constexpr int side = 4;
constexpr int cells = side * side;
// Each tile is the index of its goal cell. The blank's goal is the last cell.
using Tiles = std::array<int, cells>;

int stepsBetween(int a, int b)
{
    return std::abs(a / side - b / side) + std::abs(a % side - b % side);
}

bool isSolvedIn(int moves, Tiles& tiles, int blank, int before, int distance)
{
    if (distance == 0 || distance > moves)
        return distance == 0;
    for (const int cell : {blank - side, blank - 1, blank + 1, blank + side}) {
        if (cell < 0 || cell >= cells || cell == before || stepsBetween(cell, blank) != 1)
            continue;
        const int change = stepsBetween(blank, tiles[cell]) - stepsBetween(cell, tiles[cell]);
        std::swap(tiles[cell], tiles[blank]);
        const bool isSolved = isSolvedIn(moves - 1, tiles, cell, blank, distance + change);
        std::swap(tiles[cell], tiles[blank]);
        if (isSolved)
            return true;
    }
    return false;
}

} // namespace

int main()
{
    baibian::Random random(1);
    int total = 0;
    for (int board = 0; board < 30; ++board) {
        Tiles tiles{};
        std::iota(tiles.begin(), tiles.end(), 0);
        int blank = cells - 1;
        for (int tries = 0; tries < 900; ++tries) {
            if (const int cell = random.below(cells); stepsBetween(cell, blank) == 1)
                std::swap(tiles[cell], tiles[std::exchange(blank, cell)]);
        }
        int distance = 0;
        for (int cell = 0; cell < cells; ++cell)
            distance += cell == blank ? 0 : stepsBetween(cell, tiles[cell]);
        int moves = distance;
        while (!isSolvedIn(moves, tiles, blank, -1, distance))
            moves += 2;
        total += moves;
    }
    std::cout << total << " moves\n";
    return EXIT_SUCCESS;
}
