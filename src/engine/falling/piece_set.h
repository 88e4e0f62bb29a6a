#pragma once

#include "engine/falling/well.h"

#include <bitset>

namespace baibian::falling {

/// A set of places in the well, for pieces of one kind.
class PlacementSet {
public:
    /// Adds the place, and returns false if it was already in the set.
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
