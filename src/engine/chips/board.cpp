#include "engine/chips/board.h"

namespace baibian::chips {

Board::Board(int width, int height, Ground ground)
    : m_width(width), m_height(height), m_cells(size(), ground)
{
}

Result<Board, Flaw> Board::fromRows(const std::vector<std::string>& rows)
{
    if (rows.empty())
        return Flaw{.kind = Flaw::Kind::Empty};
    if (std::ssize(rows) > maxSide || std::ssize(rows.front()) > maxSide)
        return Flaw{.kind = Flaw::Kind::TooLarge};

    Board board(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), Ground::Open);
    for (int row = 0; row < board.height(); ++row) {
        const std::string& marks = rows[row];
        if (const auto odd = marks.find_first_not_of(".#_"); odd != std::string::npos) {
            return Flaw{
                .kind = Flaw::Kind::UnknownMark, .row = row, .column = static_cast<int>(odd)};
        }
        if (std::ssize(marks) != board.width()) {
            return Flaw{.kind = Flaw::Kind::RaggedRow,
                        .row = row,
                        .found = static_cast<int>(marks.size()),
                        .expected = board.width()};
        }
        for (int column = 0; column < board.width(); ++column)
            board.set({row, column}, static_cast<Ground>(marks[column]));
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

std::vector<Cell> Board::cellsOf(Ground ground) const
{
    std::vector<Cell> cells;
    cells.reserve(m_cells.size());
    for (int row = 0; row < m_height; ++row) {
        for (int column = 0; column < m_width; ++column) {
            if (at({row, column}) == ground)
                cells.push_back({row, column});
        }
    }
    return cells;
}

} // namespace baibian::chips
