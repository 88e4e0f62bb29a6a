#pragma once

#include "engine/sliding/board.h"

#include <algorithm>

// Research papers use the goal 0, 1, 2, … with the blank first. Turning that goal by half a circle
// and numbering its tiles backwards gives the usual goal, so one solver serves both.
namespace baibian::sliding {

enum class Goal { BlankLast, BlankFirst };

/// Returns the board that is as far from the usual goal as `board` is from `goal`.
inline Board towardsUsualGoal(const Board& board, Goal goal)
{
    if (goal == Goal::BlankLast)
        return board;
    std::vector<Tile> tiles(board.tiles().rbegin(), board.tiles().rend());
    for (Tile& tile : tiles)
        tile = tile == blankTile ? blankTile : static_cast<Tile>(board.size().cells() - tile);
    return {board.size(), std::move(tiles)};
}

/// Converts a solution of towardsUsualGoal() into one of the original board.
inline Line lineTowards(Goal goal, Line line)
{
    if (goal == Goal::BlankFirst)
        std::ranges::transform(line, line.begin(), opposite);
    return line;
}

} // namespace baibian::sliding
