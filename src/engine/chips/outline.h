#pragma once

#include "engine/chips/geometry.h"
#include "engine/chips/shape.h"

namespace baibian::chips {

/// Returns the polygons that bound a shape's cells, with a point at each corner and nowhere else.
Outline traceOutline(const Shape& shape);

} // namespace baibian::chips
