#include "engine/chips/grid_placement.h"

#include "engine/chips/tiling_count.h"
#include "engine/chips/tiling_search.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace baibian::chips {
namespace {

// A chip snaps from a little over half a cell away, because a quarter turn can leave it exactly
// between two places. Changing this changes how saved games replay.
constexpr double gridSnapDistance = 0.6;

Shape shapeIn(const Chip& chip, const Pose& pose)
{
    return chip.shape.oriented({pose.angle / quarterTurn, pose.mirrored});
}

Cell nearestCell(Point point)
{
    // This rounds halves upward on both sides of zero, which std::lround would not do.
    return {static_cast<int>(std::floor(point.y + 0.5)),
            static_cast<int>(std::floor(point.x + 0.5))};
}

Point centreAt(Cell corner, const Shape& shape)
{
    return Point{1.0 * corner.column, 1.0 * corner.row} + shape.centre();
}

// Returns the nearest pose within snapping distance in which the chip covers only open cells.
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
        const bool inReach = std::max(std::abs(offset.x), std::abs(offset.y)) <= gridSnapDistance;
        const auto isOpen = [&](Cell cell) { return board.at(corner + cell) == CellType::Open; };
        if (inReach && distance < leastDistance && std::ranges::all_of(shape.cells(), isOpen)) {
            nearest = pose.movedTo(centreAt(corner, shape));
            leastDistance = distance;
        }
    }
    return nearest;
}

// Converts a tiling to chip poses. Large chips come first, as a good player would place them.
PlacedChips placedChipsFor(const Puzzle& puzzle, Tiling tiling, UnplacedChips loose)
{
    std::ranges::stable_sort(tiling, std::greater{}, [](const GridPlacement& placement) {
        return std::pair(placement.shape->area(),
                         placement.shape->width() * placement.shape->height());
    });
    PlacedChips placedChips;
    for (const GridPlacement& placement : tiling) {
        const int chip = loose.take(placement.kind);
        placedChips.push_back({chip, poseOver(puzzle.chip(chip), placement.cells())});
    }
    return placedChips;
}

class GridPlacementRules final : public PlacementRules {
public:
    PlacedChips land(const Puzzle& puzzle, const PlacedChips& others,
                     const PlacedChip& placedChip) const override
    {
        Board board = puzzle.board();
        for (const PlacedChip& other : others) {
            for (const Cell cell : cellsUnder(puzzle.chip(other.chip), other.pose))
                board.set(cell, CellType::Fixed);
        }
        const auto pose = snapToGrid(board, puzzle.chip(placedChip.chip), placedChip.pose);
        return pose ? PlacedChips{{placedChip.chip, *pose}} : PlacedChips();
    }

    bool fits(const Puzzle& puzzle, const PlacedChips& others,
              const PlacedChip& placedChip) const override
    {
        const PlacedChips landed = land(puzzle, others, placedChip);
        return !landed.empty() && landed.front().pose == placedChip.pose;
    }

    bool liesOver(const Puzzle& puzzle, const PlacedChip& placedChip) const override
    {
        // A chip that barely touches the board's cells counts as lying beside the board.
        const Box reach = puzzle.bounds().grown(0.35);
        return std::ranges::any_of(placedChip.pose.map(puzzle.chip(placedChip.chip).landmarks),
                                   [&](Point middle) { return reach.contains(middle); });
    }

    double keyStep(bool /*fine*/) const override { return 1; }

    // Moves the chip onto the nearest grid lines, even off the board, without turning it.
    Pose alignedPose(const Chip& chip, const Pose& pose) const override
    {
        const Shape shape = shapeIn(chip, pose);
        return pose.movedTo(centreAt(nearestCell(pose.centre - shape.centre()), shape));
    }

    Completer completer(const Puzzle& puzzle) const override
    {
        const std::shared_ptr<TilingSearch> search =
            TilingSearch::make(puzzle.board(), puzzle.chipSet());
        return [&puzzle, search](const PlacedChips& kept, SearchBudget& budget) {
            TilingSearch::Task task{{}, puzzle.chipSet().stock()};
            for (const PlacedChip& placedChip : kept) {
                const Chip& chip = puzzle.chip(placedChip.chip);
                --task.stock[chip.kind];
                for (const Point middle : chip.landmarks)
                    task.taken.push_back(
                        nearestCell(placedChip.pose.map(middle) - Point{0.5, 0.5}));
            }
            std::optional<PlacedChips> found;
            search->visitTilings(task, budget, [&](const Tiling& tiling) {
                found = placedChipsFor(puzzle, tiling, UnplacedChips(puzzle, kept));
                return false;
            });
            return found;
        };
    }

    std::uint64_t count(const Puzzle& puzzle, Counting counting,
                        SearchBudget& budget) const override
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

Pose poseOver(const Chip& chip, const std::vector<Cell>& cells)
{
    const Shape shape(cells);
    const Cell corner = std::ranges::min(cells) - shape.cells().front();
    const std::vector<Pose> poses = posesAt(centreAt(corner, shape), quarterTurn);
    return *std::ranges::find(poses, shape, std::bind_front(shapeIn, std::cref(chip)));
}

PlacedChips posesOf(const GivenChips& givens, const ChipSet& fullSet)
{
    PlacedChips placed;
    for (const auto& [chip, cells] : givens)
        placed.push_back({chip, poseOver(fullSet.chips()[chip], cells)});
    return placed;
}

const PlacementRules& gridPlacementRules()
{
    static const GridPlacementRules fitting;
    return fitting;
}

} // namespace baibian::chips
