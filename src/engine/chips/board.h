#pragma once

#include "engine/chips/flaw.h"
#include "engine/chips/geometry.h"
#include "engine/chips/shape.h"
#include "engine/core/result.h"

#include <string>
#include <vector>

namespace baibian::chips {

/// What a board has in a cell. The values are the marks that draw it.
enum class Ground : char { Open = '.', Fixed = '#', Absent = '_' };

class Board {
public:
    Board(int width, int height, Ground ground);

    static Result<Board, Flaw> fromRows(const std::vector<std::string>& rows);
    std::vector<std::string> rows() const;

    int width() const { return m_width; }
    int height() const { return m_height; }
    Box bounds() const { return {0, 0, 1.0 * m_width, 1.0 * m_height}; }

    /// Absent for a cell beyond the edge.
    Ground at(Cell cell) const
    {
        const bool inside =
            cell.row >= 0 && cell.row < m_height && cell.column >= 0 && cell.column < m_width;
        return inside ? m_cells[indexOf(cell)] : Ground::Absent;
    }
    void set(Cell cell, Ground ground) { m_cells[indexOf(cell)] = ground; }
    /// Counts row by row.
    int indexOf(Cell cell) const { return cell.row * m_width + cell.column; }
    int size() const { return m_width * m_height; }

    /// Row by row.
    std::vector<Cell> cellsOf(Ground ground) const;

    bool operator==(const Board&) const = default;

private:
    int m_width;
    int m_height;
    std::vector<Ground> m_cells;
};

} // namespace baibian::chips
