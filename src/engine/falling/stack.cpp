#include "engine/falling/stack.h"

#include "engine/core/text.h"

#include <algorithm>

namespace baibian::falling {

Stack::Stack()
{
    for (auto& letters : m_letters)
        letters.fill(emptyCell);
}

int Stack::greyRows() const
{
    int count = 0;
    for (int y = 0; y < m_well.height(); ++y)
        count += row(y).find(greyCell) != std::string_view::npos ? 1 : 0;
    return count;
}

bool Stack::setRow(int y, std::string_view letters)
{
    if (letters.size() != wellWidth || y >= wellRows)
        return false;
    Row cells = 0;
    for (int x = 0; x < wellWidth; ++x) {
        if (letters[x] == greyCell || kindOfLetter(letters[x]))
            cells |= 1U << x;
        else if (letters[x] != emptyCell)
            return false;
    }
    std::ranges::copy(letters, m_letters[y].begin());
    m_well.setRow(y, cells);
    return true;
}

void Stack::setCell(int x, int y, char letter)
{
    std::string letters(row(y));
    letters[x] = letter;
    setRow(y, letters);
}

void Stack::clearFullRows()
{
    Stack cleared;
    for (int from = 0, to = 0; from < m_well.height(); ++from) {
        if (!isFull(from))
            cleared.setRow(to++, row(from));
    }
    *this = cleared;
}

void Stack::addGarbageRow(int hole)
{
    Stack raised;
    raised.setRow(0, std::string(wellWidth, greyCell).replace(hole, 1, 1, emptyCell));
    for (int y = 0; y < m_well.height(); ++y)
        raised.setRow(y + 1, row(y));
    *this = raised;
}

int Stack::lock(const Piece& piece)
{
    const int rows = static_cast<int>(rowsFilledBy(piece).size());
    for (const Cell cell : piece.cells())
        setCell(cell.x, cell.y, letterOf(piece.kind));
    if (rows > 0)
        clearFullRows();
    return rows;
}

std::vector<int> Stack::rowsFilledBy(const Piece& piece) const
{
    std::vector<int> rows;
    for (int y = 0; y < piece.shape().height; ++y) {
        if ((m_well.row(piece.bottom() + y) | piece.shape().rows[y] << piece.left()) == fullRow)
            rows.push_back(piece.bottom() + y);
    }
    return rows;
}

Stack parseStack(std::string_view text)
{
    Stack stack;
    for (int y = 0; const std::string& row : split(text, '/'))
        y += stack.setRow(y, row) ? 1 : 0;
    return stack;
}

std::string stackText(const Stack& stack)
{
    std::vector<std::string> rows(stack.well().height());
    for (int y = 0; y < stack.well().height(); ++y)
        rows[y] = stack.row(y);
    return join(rows, '/');
}

std::string drawingOf(const Piece& piece)
{
    const Shape& shape = piece.shape();
    std::string drawing;
    for (int y = shape.height - 1; y >= 0; --y) {
        for (int x = 0; x < shape.width; ++x)
            drawing += ((shape.rows[y] >> x) & 1) != 0 ? letterOf(piece.kind) : emptyCell;
        drawing += y > 0 ? "/" : "";
    }
    return drawing;
}

} // namespace baibian::falling
