#pragma once

#include "engine/inarow/board.h"

#include <array>
#include <cstdint>
#include <vector>

// These names come from gomoku, where five in a row win. For any other length, a "four" is still
// one mark short of a win, and a "three" is two short.

namespace baibian::inarow {

/// The pattern that a mark on a free cell would make along one line. An open four can be completed
/// in two places. A smaller pattern is open if one more mark makes the next open pattern, and wide
/// if several marks would.
enum class LinePattern : std::uint8_t {
    Dead,
    Overline, ///< The row would be too long to win.
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    WideTwo,
    ClosedThree,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
};
inline constexpr int lineKinds = 13;

/// The patterns of one cell, with four bits for each direction. Those of X fill the low half, and
/// those of O the high half.
using CellPatterns = std::uint32_t;

constexpr LinePattern patternIn(CellPatterns patterns, Mark mark, int direction)
{
    return static_cast<LinePattern>((patterns >> (16 * static_cast<int>(mark) + 4 * direction))
                                    & 15);
}

/// Whether either player would make at least a closed two on the cell.
constexpr bool isActive(CellPatterns patterns)
{
    static_assert(static_cast<int>(LinePattern::ClosedTwo) == 4);
    return (patterns & 0xcccccccc) != 0;
}

/// The threat that a mark would make in all four directions together. "Plus" means that it also
/// makes an open two or a closed three.
enum class Threat : std::uint8_t {
    None,
    TwoTwos,
    ClosedThreePlus,
    Three,
    ThreePlus,
    TwoThrees,
    Four,
    FourPlus,
    FourAndThree,
    OpenFour, ///< This includes two separate fours, which cannot both be blocked either.
    Five,
};
inline constexpr int threatKinds = 11;

/// Returns the pattern for every neighbourhood of a cell. A neighbourhood is the `reach` cells on
/// each side, read as a base-3 number: 0 is free, 1 is the player's own mark, and 2 is anything
/// else. If `isExact` is set, only a row of exactly `row` marks wins.
std::vector<LinePattern> lineTable(int row, int reach, bool isExact);

Threat threatOf(const std::array<LinePattern, 4>& lines);

} // namespace baibian::inarow
