#pragma once

#include "engine/chips/geometry.h"
#include "engine/chips/puzzle_error.h"
#include "engine/core/result.h"

#include <compare>
#include <string>
#include <vector>

namespace baibian::chips {

struct Cell {
    int row = 0;
    int column = 0;

    friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
    auto operator<=>(const Cell&) const = default;
};

/// One of the eight ways to lay a shape on the grid: turned first, then mirrored, as in Pose.
struct Orientation {
    int quarterTurns = 0;
    bool mirrored = false;

    static const std::vector<Orientation>& all();
    Cell map(Cell cell) const;
};

/// A set of cells without a position. The cells are sorted, and shifted to touch row 0 and column
/// 0.
class Shape {
public:
    /// Makes a shape without cells, which is what a tangram chip has.
    Shape() = default;
    explicit Shape(std::vector<Cell> cells);

    /// Reads a chip that is drawn with '#' for its cells and '.' around them.
    static Result<Shape, PuzzleError> fromRows(const std::vector<std::string>& rows);
    std::vector<std::string> rows() const;

    const std::vector<Cell>& cells() const { return m_cells; }
    int area() const { return static_cast<int>(m_cells.size()); }
    int width() const { return m_width; }
    int height() const { return m_height; }
    /// Returns the middle of the bounding box, which is the point that a chip turns about.
    Point centre() const { return {m_width / 2.0, m_height / 2.0}; }
    /// Returns the middle of a cell, relative to centre().
    Point middleOf(Cell cell) const { return Point{cell.column + 0.5, cell.row + 0.5} - centre(); }
    bool contains(Cell cell) const;

    Shape oriented(Orientation orientation) const;
    /// Returns one fixed orientation of the shape, which is the same for all its turned and
    /// mirrored copies.
    Shape canonical() const;

    auto operator<=>(const Shape&) const = default;

private:
    bool isConnected() const;

    std::vector<Cell> m_cells;
    int m_width = 0;
    int m_height = 0;
};

} // namespace baibian::chips
