#pragma once

#include "engine/chips/placement_rules.h"
#include "engine/chips/region.h"

namespace baibian::chips {

/// A chip snaps at most this far, so it can also lie at most this far from where the player meant
/// it.
inline constexpr double maxSnapDistance = 0.32;

bool fitsIn(const Region& room, const Puzzle& puzzle, const PlacedChip& placedChip);

/// Implements PlacementRules::land() for tangrams.
PlacedChips landInFigure(const Puzzle& puzzle, const PlacedChips& others,
                         const PlacedChip& placedChip);

} // namespace baibian::chips
