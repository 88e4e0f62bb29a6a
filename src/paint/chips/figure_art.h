#pragma once

#include "engine/chips/position.h"

#include <QPainterPath>

namespace baibian::chips {

/// In board units.
QPainterPath pathOf(const Outline& outline);

/// The parts of a tangram chip that stick out of the figure or lie on a seated chip, from its
/// centre.
QPainterPath clashOf(const Position& position, int chip);

} // namespace baibian::chips
