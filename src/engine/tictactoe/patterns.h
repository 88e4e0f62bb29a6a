#pragma once

#include <array>
#include <cstdint>
#include <vector>

// The names are gomoku's, where five win. With another length, a "four" is still one mark short of
// a win, and a "three" two.

namespace baibian::tictactoe {

/// What a mark on a free cell would make along one line. A shape is open if one more mark makes the
/// next open shape, and wide if there is a choice of such marks. An open four can be completed in
/// two places.
enum class Line : std::uint8_t {
    Dead,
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
inline constexpr int lineKinds = 12;

/// What it would make along all four together. "Plus" is an open two or a closed three besides.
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
    OpenFour, ///< Or two fours, which can't both be blocked either.
    Five,
};
inline constexpr int threatKinds = 11;

/// The Line for every neighbourhood of a cell: the `row` - 1 cells on either side of it, read as a
/// number in base 3, with 0 for a free cell, 1 for the player's own mark, and 2 for anything else.
std::vector<Line> lineTable(int row);

Threat threatOf(const std::array<Line, 4>& lines);

} // namespace baibian::tictactoe
