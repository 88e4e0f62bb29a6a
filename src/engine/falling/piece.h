#pragma once

#include <array>
#include <cstdint>
#include <optional>

// x runs from 0 to the right, and y upward from 0 at the floor.

namespace baibian::falling {

enum class Kind : std::uint8_t { I, O, T, J, L, S, Z };
inline constexpr std::array kinds{Kind::I, Kind::O, Kind::T, Kind::J, Kind::L, Kind::S, Kind::Z};

char letterOf(Kind kind);
std::optional<Kind> kindOfLetter(char letter);

/// One row of cells, with bit x for column x.
using Row = std::uint16_t;

/// The cells of a piece in one of its four states.
struct Shape {
    std::array<Row, 4> rows{}; ///< From the lowest up, and pushed to the left.
    int width = 0;
    int height = 0;
    int left = 0; ///< How far they lie from the corner of the box that the piece turns in.
    int bottom = 0;
};

struct Piece {
    Kind kind = Kind::I;
    int turns = 0; ///< Clockwise from how it appears, 0 to 3.
    int x = 0;     ///< The bottom left corner of its box.
    int y = 0;

    const Shape& shape() const;
    /// The bottom left corner of its cells.
    int left() const { return x + shape().left; }
    int bottom() const { return y + shape().bottom; }
    Piece moved(int right, int up) const { return {kind, turns, x + right, y + up}; }
    /// The same for all states and places that cover the same cells: I, O, S and Z have twins.
    Piece canonical() const;

    bool operator==(const Piece&) const = default;
};

} // namespace baibian::falling
