#include "engine/chips/grid_fit.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace baibian::chips {
namespace {

// A little over half a cell: a quarter turn can leave a chip exactly between two places.
// Saves replay through this, so it is part of their format.
constexpr double snapReach = 0.6;

Shape shapeIn(const Chip& chip, const Pose& pose)
{
    return chip.shape.oriented({pose.angle / quarterTurn, pose.mirrored});
}

Cell nearestCell(Point point)
{
    // Halves go the same way on both sides of zero, which std::lround wouldn't do.
    return {static_cast<int>(std::floor(point.y + 0.5)),
            static_cast<int>(std::floor(point.x + 0.5))};
}

Point centreAt(Cell corner, const Shape& shape)
{
    return Point{1.0 * corner.column, 1.0 * corner.row} + shape.centre();
}

} // namespace

std::vector<Cell> cellsUnder(const Chip& chip, const Pose& pose)
{
    const Shape shape = shapeIn(chip, pose);
    const Cell corner = nearestCell(pose.centre - shape.centre());
    std::vector<Cell> cells = shape.cells();
    for (Cell& cell : cells)
        cell = cell + corner;
    return cells;
}

std::optional<Pose> snapToGrid(const Board& board, const Chip& chip, const Pose& pose)
{
    if (!pose.isUpright())
        return std::nullopt;
    const Shape shape = shapeIn(chip, pose);
    const Cell before = nearestCell(pose.centre - shape.centre() - Point{0.5, 0.5});

    std::optional<Pose> nearest;
    double leastDistance = std::numeric_limits<double>::infinity();
    for (const Cell step : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
        const Cell corner = before + step;
        const Point offset = centreAt(corner, shape) - pose.centre;
        const double distance = offset.x * offset.x + offset.y * offset.y;
        const bool inReach = std::max(std::abs(offset.x), std::abs(offset.y)) <= snapReach;
        const auto isOpen = [&](Cell cell) { return board.at(corner + cell) == Ground::Open; };
        if (inReach && distance < leastDistance && std::ranges::all_of(shape.cells(), isOpen)) {
            nearest = pose.movedTo(centreAt(corner, shape));
            leastDistance = distance;
        }
    }
    return nearest;
}

Pose alignToGrid(const Chip& chip, const Pose& pose)
{
    const Shape shape = shapeIn(chip, pose);
    return pose.movedTo(centreAt(nearestCell(pose.centre - shape.centre()), shape));
}

bool liesOver(const Board& board, const Chip& chip, const Pose& pose)
{
    // A chip that only grazes the cells was put down beside the board, not on it.
    const Box reach = board.bounds().grown(0.35);
    return std::ranges::any_of(chip.shape.cells(), [&](Cell cell) {
        return reach.contains(pose.map(chip.shape.middleOf(cell)));
    });
}

Pose poseFor(const Chip& chip, const Placement& placement, const Pose& from)
{
    Pose easiest;
    Angle leastEffort = std::numeric_limits<Angle>::max();
    for (const Orientation orientation : Orientation::all()) {
        if (chip.shape.oriented(orientation) != *placement.shape)
            continue;
        const Pose pose{centreAt(placement.corner, *placement.shape),
                        orientation.quarterTurns * quarterTurn, orientation.mirrored};
        const Angle turn = std::abs(pose.angle - from.angle);
        const Angle effort =
            std::min(turn, fullTurn - turn) + (pose.mirrored != from.mirrored ? fullTurn : 0);
        if (effort < leastEffort) {
            easiest = pose;
            leastEffort = effort;
        }
    }
    return easiest;
}

} // namespace baibian::chips
