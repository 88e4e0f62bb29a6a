#pragma once

#include "engine/chips/position.h"

#include <QPainterPath>

namespace baibian::chips {

/// Converts an outline to a path, in board units.
QPainterPath pathOf(const Outline& outline);

/// Returns the parts of a tangram chip that stick out of the figure or overlap a placed chip,
/// relative to its centre.
QPainterPath overlapOf(const Position& position, int chip);

} // namespace baibian::chips
