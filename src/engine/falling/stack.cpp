#include "engine/falling/stack.h"

#include <algorithm>
#include <bit>

namespace baibian::falling {

Stack::Stack()
{
    for (auto& letters : m_letters)
        letters.fill(emptyCell);
}

bool Stack::addRow(std::string_view letters)
{
    if (letters.size() != wellWidth || m_well.height() == wellRows)
        return false;
    Row cells = 0;
    for (int x = 0; x < wellWidth; ++x) {
        if (kindOfLetter(letters[x]))
            cells |= 1U << x;
        else if (letters[x] != emptyCell)
            return false;
    }
    if (cells == 0 || cells == fullRow)
        return false;
    std::ranges::copy(letters, m_letters[m_well.height()].begin());
    m_well.addRow(cells);
    return true;
}

int Stack::lock(const Piece& piece)
{
    const Stack locked = beforeClearing(piece);
    m_letters = Stack().m_letters;
    for (int from = 0, to = 0; from < wellRows; ++from) {
        if (!locked.isFull(from))
            m_letters[to++] = locked.m_letters[from];
    }
    return std::popcount(m_well.lock(piece));
}

Stack Stack::beforeClearing(const Piece& piece) const
{
    Stack picture = *this;
    const Shape& shape = piece.shape();
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            if (((shape.rows[y] >> x) & 1) != 0)
                picture.m_letters[piece.bottom() + y][piece.left() + x] = letterOf(piece.kind);
        }
    }
    return picture;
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
