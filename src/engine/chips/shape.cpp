#include "engine/chips/shape.h"

#include <algorithm>
#include <cassert>
#include <set>

namespace baibian::chips {

const std::vector<Orientation>& Orientation::all()
{
    static const std::vector<Orientation> orientations{
        {0, false}, {1, false}, {2, false}, {3, false}, {0, true}, {1, true}, {2, true}, {3, true}};
    return orientations;
}

Cell Orientation::map(Cell cell) const
{
    for (int turn = 0; turn < quarterTurns; ++turn)
        cell = {cell.column, -cell.row};
    return {cell.row, mirrored ? -cell.column : cell.column};
}

Shape::Shape(std::vector<Cell> cells) : m_cells(std::move(cells))
{
    assert(!m_cells.empty());
    std::ranges::sort(m_cells);
    const Cell corner{m_cells.front().row, std::ranges::min(m_cells, {}, &Cell::column).column};
    for (Cell& cell : m_cells) {
        cell = cell - corner;
        m_width = std::max(m_width, cell.column + 1);
    }
    m_height = m_cells.back().row + 1;
}

Result<Shape, PuzzleError> Shape::fromRows(const std::vector<std::string>& rows)
{
    if (std::ssize(rows) > maxSide)
        return PuzzleError{.kind = PuzzleError::Kind::TooLarge};
    std::vector<Cell> cells;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (std::ssize(rows[row]) > maxSide)
            return PuzzleError{.kind = PuzzleError::Kind::TooLarge};
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            const char mark = rows[row][column];
            if (mark == '#')
                cells.push_back({row, column});
            else if (mark != '.' && mark != '_')
                return PuzzleError{
                    .kind = PuzzleError::Kind::UnknownMark, .row = row, .column = column};
        }
    }
    if (cells.empty())
        return PuzzleError{.kind = PuzzleError::Kind::Empty};
    Shape shape(std::move(cells));
    if (!shape.isConnected())
        return PuzzleError{.kind = PuzzleError::Kind::Disconnected};
    return shape;
}

std::vector<std::string> Shape::rows() const
{
    std::vector<std::string> rows(m_height, std::string(m_width, '.'));
    for (const Cell cell : m_cells)
        rows[cell.row][cell.column] = '#';
    return rows;
}

bool Shape::contains(Cell cell) const
{
    return std::ranges::binary_search(m_cells, cell);
}

Shape Shape::oriented(Orientation orientation) const
{
    std::vector<Cell> cells = m_cells;
    for (Cell& cell : cells)
        cell = orientation.map(cell);
    return Shape(std::move(cells));
}

Shape Shape::canonical() const
{
    Shape least = *this;
    for (const Orientation orientation : Orientation::all())
        least = std::min(least, oriented(orientation));
    return least;
}

bool Shape::isConnected() const
{
    std::set<Cell> unreached(m_cells.begin() + 1, m_cells.end());
    std::vector<Cell> frontier{m_cells.front()};
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
            if (unreached.erase(cell + step) > 0)
                frontier.push_back(cell + step);
        }
    }
    return unreached.empty();
}

} // namespace baibian::chips
