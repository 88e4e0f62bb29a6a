#pragma once

#include "engine/chips/deduction.h"

namespace baibian::chips {

/// Returns the smallest uncovered part of a tangram whose area no choice of the remaining chips
/// adds up to, if there is one.
std::optional<DeadEndReason> findTangramPocket(const Puzzle& puzzle, const PlacedChips& placed);

} // namespace baibian::chips
