#pragma once

#include "engine/chips/placement_rules.h"

namespace baibian::chips {

const PlacementRules& tangramPlacementRules();

} // namespace baibian::chips
