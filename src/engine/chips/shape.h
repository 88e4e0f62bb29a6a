#pragma once

#include "engine/chips/flaw.h"
#include "engine/chips/geometry.h"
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

/// A set of cells, wherever it lies: sorted, and pushed against the top and the left.
class Shape {
public:
    /// Without cells, as a tangram chip has it.
    Shape() = default;
    explicit Shape(std::vector<Cell> cells);

    /// A chip drawn with '#' for its cells and '.' around them.
    static Result<Shape, Flaw> fromRows(const std::vector<std::string>& rows);
    std::vector<std::string> rows() const;

    const std::vector<Cell>& cells() const { return m_cells; }
    int area() const { return static_cast<int>(m_cells.size()); }
    int width() const { return m_width; }
    int height() const { return m_height; }
    /// The middle of its bounding box, which is what a chip turns about.
    Point centre() const { return {m_width / 2.0, m_height / 2.0}; }
    /// Measured from centre().
    Point middleOf(Cell cell) const { return Point{cell.column + 0.5, cell.row + 0.5} - centre(); }
    bool contains(Cell cell) const;

    Shape oriented(Orientation orientation) const;
    /// The same shape for all of its turned and mirrored copies.
    Shape canonical() const;

    auto operator<=>(const Shape&) const = default;

private:
    bool isConnected() const;

    std::vector<Cell> m_cells;
    int m_width = 0;
    int m_height = 0;
};

} // namespace baibian::chips
