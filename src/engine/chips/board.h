#pragma once

#include "engine/chips/geometry.h"
#include "engine/chips/puzzle_error.h"
#include "engine/chips/shape.h"
#include "engine/core/result.h"

#include <string>
#include <vector>

namespace baibian::chips {

/// What a cell of the board is. Each value is the character that stands for it in a file.
enum class CellType : char { Open = '.', Fixed = '#', Absent = '_' };

class Board {
public:
    Board(int width, int height, CellType cellType);

    static Result<Board, PuzzleError> fromRows(const std::vector<std::string>& rows);
    std::vector<std::string> rows() const;

    int width() const { return m_width; }
    int height() const { return m_height; }
    Box bounds() const { return {0, 0, 1.0 * m_width, 1.0 * m_height}; }

    /// Returns CellType::Absent for a cell beyond the edge of the board.
    CellType at(Cell cell) const
    {
        const bool inside =
            cell.row >= 0 && cell.row < m_height && cell.column >= 0 && cell.column < m_width;
        return inside ? m_cells[indexOf(cell)] : CellType::Absent;
    }
    void set(Cell cell, CellType cellType) { m_cells[indexOf(cell)] = cellType; }
    /// Numbers the cells row by row, from 0.
    int indexOf(Cell cell) const { return cell.row * m_width + cell.column; }
    int size() const { return m_width * m_height; }

    /// Lists the cells of the given type, row by row.
    std::vector<Cell> cellsOf(CellType cellType) const;

    bool operator==(const Board&) const = default;

private:
    int m_width;
    int m_height;
    std::vector<CellType> m_cells;
};

} // namespace baibian::chips
