#pragma once

#include "engine/chips/pose.h"
#include "engine/chips/puzzle_error.h"
#include "engine/chips/region.h"
#include "engine/core/result.h"

#include <optional>

namespace baibian::chips {

/// Joins a region's segments into a polygon for each of its parts and holes.
Outline traceOutline(const Region& region);

/// A tangram figure. It keeps only its outline, so nothing shows how its polygons were cut.
class Silhouette {
public:
    /// Makes the union of polygons that do not overlap. Without a `turnStep`, the step is 45°, or
    /// the largest smaller step that the edges need.
    static Result<Silhouette, PuzzleError> fromPolygons(std::vector<Polygon> polygons,
                                                        std::optional<Angle> turnStep = {});
    /// Rebuilds a silhouette from the result of outline().
    static Result<Silhouette, PuzzleError> fromOutline(Outline outline, Angle turnStep);

    /// The outline is shifted to touch x = 0 and y = 0.
    const Outline& outline() const { return m_outline; }
    /// Returns the outline as polygons without holes. Each hole is joined to the polygon around it
    /// by a cut of no width.
    std::vector<Polygon> polygons() const;
    const Box& bounds() const { return m_bounds; }
    double area() const;
    Angle turnStep() const { return m_turnStep; }

    bool operator==(const Silhouette&) const = default;

private:
    Silhouette(Outline outline, Angle turnStep);

    Outline m_outline;
    Box m_bounds;
    Angle m_turnStep;
};

} // namespace baibian::chips
