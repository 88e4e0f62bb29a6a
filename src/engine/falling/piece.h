#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// In this game, x runs to the right from 0, and y runs upward from 0 at the floor.

namespace baibian::falling {

enum class PieceKind : std::uint8_t { I, O, T, J, L, S, Z };
inline constexpr std::array kinds{PieceKind::I, PieceKind::O, PieceKind::T, PieceKind::J,
                                  PieceKind::L, PieceKind::S, PieceKind::Z};

char letterOf(PieceKind kind);
std::optional<PieceKind> kindOfLetter(char letter);

std::string lettersOf(std::span<const PieceKind> queue);
/// Reads a queue such as "TILJ", or returns std::nullopt if it has any other letter.
std::optional<std::vector<PieceKind>> parseQueue(std::string_view letters);

struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

/// One row of cells, with bit x for column x.
using Row = std::uint16_t;

/// The cells of a piece in one of its four rotation states.
struct Shape {
    /// The rows are listed from the bottom, and shifted to touch column 0.
    std::array<Row, 4> rows{};
    int width = 0;
    int height = 0;
    /// `left` and `bottom` are the offset of the cells within the box that the piece turns in.
    int left = 0;
    int bottom = 0;
    std::array<Cell, 4> cells{}; ///< The cells are counted from the corner of that box.
};

struct Piece {
    PieceKind kind = PieceKind::I;
    /// This counts the clockwise quarter turns since the piece appeared, from 0 to 3.
    int turns = 0;
    int x = 0; ///< `x` and `y` are the bottom left corner of the box that the piece turns in.
    int y = 0;

    const Shape& shape() const;
    /// left() and bottom() give the leftmost column and the lowest row that the piece covers.
    int left() const { return x + shape().left; }
    int bottom() const { return y + shape().bottom; }
    /// Returns the row above the piece's highest cell.
    int top() const { return bottom() + shape().height; }
    std::array<Cell, 4> cells() const;
    Piece moved(int right, int up) const { return {kind, turns, x + right, y + up}; }
    /// Returns one fixed form for all pieces that cover the same cells, as several rotations of I,
    /// O, S and Z can.
    Piece canonical() const;

    bool operator==(const Piece&) const = default;
};

} // namespace baibian::falling
