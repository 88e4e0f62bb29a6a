#pragma once

#include <array>
#include <cstdint>
#include <vector>

// These names come from gomoku, where five in a row win. For any other length, a "four" is still
// one mark short of a win, and a "three" is two short.

namespace baibian::tictactoe {

/// The pattern that a mark on a free cell would make along one line. An open four can be completed
/// in two places. A smaller pattern is open if one more mark makes the next open pattern, and wide
/// if several marks would.
enum class LinePattern : std::uint8_t {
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

/// Returns the pattern for every neighbourhood of a cell. A neighbourhood is the `row` - 1 cells on
/// each side, read as a base-3 number: 0 is free, 1 is the player's own mark, and 2 is anything
/// else.
std::vector<LinePattern> lineTable(int row);

Threat threatOf(const std::array<LinePattern, 4>& lines);

} // namespace baibian::tictactoe
