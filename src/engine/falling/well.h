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

    bool fits(const Piece& piece) const;

    /// Adds a piece that fits, and clears the full rows together, neighbours or not. Returns those
    /// rows, as bit 0 for the piece's lowest.
    unsigned lock(const Piece& piece);

private:
    std::array<Row, wellRows> m_rows{};
    int m_height = 0;
};

} // namespace baibian::falling
