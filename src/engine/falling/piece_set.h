#pragma once

#include "engine/falling/well.h"

#include <bitset>

namespace baibian::falling {

/// Of pieces of one kind that fit in the well.
class PieceSet {
public:
    /// False if it was there already.
    bool insert(const Piece& piece)
    {
        const int index = (piece.bottom() * wellWidth + piece.left()) * 4 + piece.turns;
        const bool isNew = !m_members[index];
        m_members[index] = true;
        return isNew;
    }

private:
    std::bitset<wellRows * wellWidth * 4> m_members;
};

} // namespace baibian::falling
