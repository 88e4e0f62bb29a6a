#pragma once

#include "engine/chips/flaw.h"
#include "engine/chips/pose.h"
#include "engine/chips/region.h"
#include "engine/core/result.h"

#include <optional>

namespace baibian::chips {

/// A tangram figure. It keeps only its outline, so nothing shows how its polygons were cut.
class Silhouette {
public:
    /// The union of polygons that don't overlap. Without a `turnStep`, it is 45° or the coarsest
    /// finer one that the edges need.
    static Result<Silhouette, Flaw> fromPolygons(std::vector<Polygon> polygons,
                                                 std::optional<Angle> turnStep = {});
    /// From what outline() gave.
    static Result<Silhouette, Flaw> fromOutline(Outline outline, Angle turnStep);

    /// Pushed against the top and the left.
    const Outline& outline() const { return m_outline; }
    /// The same without holes: each is joined to the polygon around it by a cut of no width.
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
