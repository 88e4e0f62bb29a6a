#include "engine/chips/board.h"

namespace baibian::chips {

Board::Board(int width, int height, CellType cellType)
    : m_width(width), m_height(height), m_cells(size(), cellType)
{
}

Result<Board, PuzzleError> Board::fromRows(const std::vector<std::string>& rows)
{
    if (rows.empty())
        return PuzzleError{.kind = PuzzleError::Kind::Empty};
    if (std::ssize(rows) > maxSide || std::ssize(rows.front()) > maxSide)
        return PuzzleError{.kind = PuzzleError::Kind::TooLarge};

    Board board(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()),
                CellType::Open);
    for (int row = 0; row < board.height(); ++row) {
        const std::string& marks = rows[row];
        if (const auto odd = marks.find_first_not_of(".#_"); odd != std::string::npos) {
            return PuzzleError{.kind = PuzzleError::Kind::UnknownMark,
                               .row = row,
                               .column = static_cast<int>(odd)};
        }
        if (std::ssize(marks) != board.width()) {
            return PuzzleError{.kind = PuzzleError::Kind::RaggedRow,
                               .row = row,
                               .found = static_cast<int>(marks.size()),
                               .expected = board.width()};
        }
        for (int column = 0; column < board.width(); ++column)
            board.set({row, column}, static_cast<CellType>(marks[column]));
    }
    return board;
}

std::vector<std::string> Board::rows() const
{
    std::vector<std::string> rows(m_height);
    for (int row = 0; row < m_height; ++row) {
        for (int column = 0; column < m_width; ++column)
            rows[row] += static_cast<char>(at({row, column}));
    }
    return rows;
}

std::vector<Cell> Board::cellsOf(CellType cellType) const
{
    std::vector<Cell> cells;
    cells.reserve(m_cells.size());
    for (int row = 0; row < m_height; ++row) {
        for (int column = 0; column < m_width; ++column) {
            if (at({row, column}) == cellType)
                cells.push_back({row, column});
        }
    }
    return cells;
}

} // namespace baibian::chips
