#pragma once

#include "engine/falling/piece.h"

namespace baibian::falling {

inline constexpr int wellWidth = 10;
inline constexpr int visibleRows = 20;
inline constexpr int wellRows = 40;
inline constexpr Row fullRow = (1U << wellWidth) - 1;

/// The locked cells of the playfield, as one bit mask for each row.
class Well {
public:
    Row row(int y) const { return m_rows[y]; }
    /// Returns the height of the stack. All rows from there up are empty.
    int height() const { return m_height; }

    void setRow(int y, Row row);
    /// Whether the cell is occupied. The walls and the floor count as occupied.
    bool isFilled(int x, int y) const
    {
        return x < 0 || x >= wellWidth || y < 0 || (y < wellRows && ((m_rows[y] >> x) & 1) != 0);
    }
    bool fits(const Piece& piece) const;

    /// Adds a piece that fits, and clears all full rows. It returns a mask of the cleared rows,
    /// where bit 0 is the piece's lowest row.
    unsigned lock(const Piece& piece);

    bool operator==(const Well&) const = default;

private:
    void dropEmptyTopRows();
    std::array<Row, wellRows> m_rows{};
    int m_height = 0;
};

} // namespace baibian::falling
