#include "engine/chips/outline.h"

#include <array>
#include <set>
#include <utility>

namespace baibian::chips {
namespace {

// For each side of a cell, clockwise from the top, these give the step to the neighbour across it
// and the corner at which it ends.
constexpr std::array<Cell, 4> across{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
constexpr std::array<Point, 4> endCorner{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};

struct Edge {
    Cell cell;
    int side = 0;

    auto operator<=>(const Edge&) const = default;
};

// Returns the next edge of the outline, going round with the shape on the right.
Edge following(const Shape& shape, Edge edge)
{
    const int rightTurn = (edge.side + 1) % 4;
    const Cell ahead = edge.cell + across[rightTurn];
    if (!shape.contains(ahead))
        return {edge.cell, rightTurn};
    const Cell aheadLeft = ahead + across[edge.side];
    if (shape.contains(aheadLeft))
        return {aheadLeft, (edge.side + 3) % 4};
    return {ahead, edge.side};
}

} // namespace

Outline traceOutline(const Shape& shape)
{
    std::set<Edge> unwalked;
    for (const Cell cell : shape.cells()) {
        for (int side = 0; side < 4; ++side) {
            if (!shape.contains(cell + across[side]))
                unwalked.insert({cell, side});
        }
    }

    Outline outline;
    while (!unwalked.empty()) {
        Polygon polygon;
        for (Edge edge = *unwalked.begin(); unwalked.erase(edge) > 0;) {
            const Edge next = following(shape, edge);
            if (next.side != edge.side) {
                const Point topLeft{1.0 * edge.cell.column, 1.0 * edge.cell.row};
                polygon.push_back(topLeft + endCorner[edge.side] - shape.centre());
            }
            edge = next;
        }
        outline.push_back(std::move(polygon));
    }
    return outline;
}

} // namespace baibian::chips
