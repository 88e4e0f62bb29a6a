#include "engine/falling/well.h"

#include <algorithm>
#include <cassert>

namespace baibian::falling {

void Well::setRow(int y, Row row)
{
    m_rows[y] = row;
    m_height = std::max(m_height, y + 1);
    dropEmptyTopRows();
}

bool Well::fits(const Piece& piece) const
{
    const Shape& shape = piece.shape();
    const int left = piece.x + shape.left;
    const int bottom = piece.y + shape.bottom;
    if (left < 0 || left + shape.width > wellWidth || bottom < 0
        || bottom + shape.height > wellRows)
        return false;
    for (int row = 0; row < shape.height; ++row) {
        if ((m_rows[bottom + row] & (shape.rows[row] << left)) != 0)
            return false;
    }
    return true;
}

unsigned Well::lock(const Piece& piece)
{
    assert(fits(piece));
    const Shape& shape = piece.shape();
    unsigned cleared = 0;
    for (int row = 0; row < shape.height; ++row) {
        Row& cells = m_rows[piece.bottom() + row];
        cells |= shape.rows[row] << piece.left();
        cleared |= cells == fullRow ? 1U << row : 0;
    }
    m_height = std::max(m_height, piece.bottom() + shape.height);

    if (cleared != 0) {
        const auto emptied =
            std::ranges::remove(m_rows.begin(), m_rows.begin() + m_height, fullRow);
        std::ranges::fill(emptied, Row{0});
        dropEmptyTopRows();
    }
    return cleared;
}

void Well::dropEmptyTopRows()
{
    while (m_height > 0 && m_rows[m_height - 1] == 0)
        --m_height;
}

} // namespace baibian::falling
