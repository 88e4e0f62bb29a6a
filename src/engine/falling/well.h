#pragma once

#include "engine/falling/piece.h"

namespace baibian::falling {

inline constexpr int wellWidth = 10;
inline constexpr int visibleRows = 20;
inline constexpr int wellRows = 40;
inline constexpr Row fullRow = (1U << wellWidth) - 1;

/// The cells that have come to rest.
class Well {
public:
    Row row(int y) const { return m_rows[y]; }
    /// Rows from here up are empty.
    int height() const { return m_height; }

    /// Puts a row that is neither empty nor full on top of the others.
    void pile(Row row) { m_rows[m_height++] = row; }
    /// The walls and the floor count too.
    bool isFilled(int x, int y) const
    {
        return x < 0 || x >= wellWidth || y < 0 || (y < wellRows && ((m_rows[y] >> x) & 1) != 0);
    }
    bool fits(const Piece& piece) const;

    /// Adds a piece that fits, and clears the full rows together, neighbours or not. Returns those
    /// rows, as bit 0 for the piece's lowest.
    unsigned lock(const Piece& piece);

private:
    std::array<Row, wellRows> m_rows{};
    int m_height = 0;
};

} // namespace baibian::falling
