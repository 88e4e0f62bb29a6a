#include "engine/chips/grid_fit.h"

#include "engine/chips/tiling_count.h"
#include "engine/chips/tiling_search.h"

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

// The nearest pose within reach in which the chip covers only open cells.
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

// The large, awkward chips come first, as a good player would place them.
Seats seatsFor(const Puzzle& puzzle, Tiling tiling, LooseChips loose)
{
    std::ranges::stable_sort(tiling, std::greater{}, [](const Placement& placement) {
        return std::pair(placement.shape->area(),
                         placement.shape->width() * placement.shape->height());
    });
    Seats seats;
    for (const Placement& placement : tiling) {
        const int chip = loose.take(placement.kind);
        const std::vector<Pose> poses =
            posesAt(centreAt(placement.corner, *placement.shape), quarterTurn);
        seats.push_back(
            {chip, *std::ranges::find(poses, *placement.shape,
                                      std::bind_front(shapeIn, std::cref(puzzle.chip(chip))))});
    }
    return seats;
}

class GridFitting final : public Fitting {
public:
    Seats land(const Puzzle& puzzle, const Seats& others, const Seat& seat) const override
    {
        Board board = puzzle.board();
        for (const Seat& other : others) {
            for (const Cell cell : cellsUnder(puzzle.chip(other.chip), other.pose))
                board.set(cell, Ground::Fixed);
        }
        const auto pose = snapToGrid(board, puzzle.chip(seat.chip), seat.pose);
        return pose ? Seats{{seat.chip, *pose}} : Seats();
    }

    bool fits(const Puzzle& puzzle, const Seats& others, const Seat& seat) const override
    {
        const Seats landed = land(puzzle, others, seat);
        return !landed.empty() && landed.front().pose == seat.pose;
    }

    bool liesOver(const Puzzle& puzzle, const Seat& seat) const override
    {
        // A chip that only grazes the cells was put down beside the board, not on it.
        const Box reach = puzzle.bounds().grown(0.35);
        return std::ranges::any_of(seat.pose.map(puzzle.chip(seat.chip).landmarks),
                                   [&](Point middle) { return reach.contains(middle); });
    }

    double keyStep(bool /*fine*/) const override { return 1; }

    // On the grid's lines, wherever that is. A diagonal chip stays diagonal.
    Pose steadied(const Chip& chip, const Pose& pose) const override
    {
        const Shape shape = shapeIn(chip, pose);
        return pose.movedTo(centreAt(nearestCell(pose.centre - shape.centre()), shape));
    }

    Completer completer(const Puzzle& puzzle) const override
    {
        const std::shared_ptr<TilingSearch> search =
            TilingSearch::make(puzzle.board(), puzzle.chipSet());
        return [&puzzle, search](const Seats& kept, Budget& budget) {
            TilingSearch::Task task{{}, puzzle.chipSet().stock()};
            for (const Seat& seat : kept) {
                const Chip& chip = puzzle.chip(seat.chip);
                --task.stock[chip.kind];
                for (const Point middle : chip.landmarks)
                    task.taken.push_back(nearestCell(seat.pose.map(middle) - Point{0.5, 0.5}));
            }
            std::optional<Seats> found;
            search->visitTilings(task, budget, [&](const Tiling& tiling) {
                found = seatsFor(puzzle, tiling, LooseChips(puzzle, kept));
                return false;
            });
            return found;
        };
    }

    std::uint64_t count(const Puzzle& puzzle, Counting counting, Budget& budget) const override
    {
        return countTilingsOf(puzzle, counting, budget);
    }
};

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

const Fitting& gridFitting()
{
    static const GridFitting fitting;
    return fitting;
}

} // namespace baibian::chips
