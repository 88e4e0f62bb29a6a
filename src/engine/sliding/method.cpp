// People solve the top row tile by tile, but its last two tiles together: placing the first would
// shut the second out. They park the first where the second belongs, bring the second next to it,
// and turn both in. When two rows are left, they solve those column by column with the same trick,
// and turn the last three tiles round.
//
// The unsolved part is always a rectangle at the bottom right. A whole left column that the player
// has solved is cut off it just as a whole top row is, so solving by fringes is respected too.

#include "engine/sliding/method.h"

#include <algorithm>
#include <cassert>

namespace baibian::sliding {
namespace {

/// How far the method has come on a board.
struct MethodProgress {
    explicit MethodProgress(const Board& board) : size(board.size())
    {
        for (;;) {
            if (rowsLeft() > 2 && countTilesAtHome(board, 1, columnsLeft()) == columnsLeft()) {
                markFinished(1, columnsLeft());
                ++top;
            } else if (columnsLeft() > 2
                       && countTilesAtHome(board, size.width, rowsLeft()) == rowsLeft()) {
                markFinished(size.width, rowsLeft());
                ++left;
            } else {
                break;
            }
        }
        placedInRow = rowsLeft() > 2 ? countTilesAtHome(board, 1, columnsLeft() - 2) : 0;
        markFinished(1, placedInRow);

        // Routes avoid correct tiles in the left column, but these do not count as finished.
        spared = finished;
        const int inColumn =
            placedInRow > 0 ? countTilesAtHome(board, size.width, rowsLeft() - 2) : 0;
        for (int row = 0; row < inColumn; ++row)
            spared.set(corner() + row * size.width);
    }

    int corner() const { return top * size.width + left; }
    int rowsLeft() const { return size.height - top; }
    int columnsLeft() const { return size.width - left; }

    /// Counts the tiles that are home from the corner on, `step` cells apart, up to `most`.
    int countTilesAtHome(const Board& board, int step, int most) const
    {
        int count = 0;
        while (count < most && board.isHome(corner() + count * step))
            ++count;
        return count;
    }

    void markFinished(int step, int count)
    {
        for (int index = 0; index < count; ++index)
            finished.set(corner() + index * step);
    }

    Size size;
    int top = 0;
    int left = 0;
    int placedInRow = 0;
    CellSet finished;
    CellSet spared; ///< No route of the method enters these cells.
};

/// The last two cells of a row, or the two of a column.
struct PairOfCells {
    int first;
    int second;
    int outward; ///< Adding this to either cell gives its neighbour in the unsolved part.

    /// Whether the cell is one of the pair's or next to them.
    bool isInCorner(int cell) const
    {
        return cell == first || cell == second || cell == first + outward
               || cell == second + outward;
    }

    /// Whether the first tile is parked, and the second cannot come out without moving it.
    bool isTangled(const TrackedCells& at) const
    {
        return at.first == second
               && (at.second == first || (at.blank == first && at.second == first + outward));
    }

    /// Whether the last two tiles of a line lie so that one rotation, either way, brings both home.
    bool isReadyToTurn(const TrackedCells& at) const
    {
        const bool secondWaitsBehind =
            at.second == second + outward
            && (at.first == second || (at.first == first && at.blank == second));
        const bool firstWaitsBehind =
            at.first == first + outward
            && (at.second == first || (at.second == second && at.blank == first));
        return secondWaitsBehind || firstWaitsBehind;
    }
};

// On a solvable board every step has a route of at least one move.
Line movesOf(const std::optional<Line>& route)
{
    assert(route && !route->empty());
    return route.value_or(Line());
}

TrackedCells cellsAfter(Board board, const Line& line, Tile first, Tile second)
{
    for (const Direction move : line)
        board.slide(move);
    return {board.blank(), board.cellOf(first), board.cellOf(second)};
}

// Returns the shortest route that parks the first tile, unless that would shut the second in.
std::optional<Line> plainRouteToPark(const Board& board, const PairOfCells& pair,
                                     const CellSet& fixed)
{
    const Tile first = tileOf(pair.first);
    const auto route = routeTile(board, first, pair.second, fixed);
    return route && !pair.isTangled(cellsAfter(board, *route, first, tileOf(pair.second)))
               ? route
               : std::nullopt;
}

// Searching over both tiles' positions is slower, so it is done only if there is no plain route.
std::optional<Line> routeToPark(const Board& board, const PairOfCells& pair, const CellSet& fixed)
{
    if (auto plain = plainRouteToPark(board, pair, fixed))
        return plain;
    return routeTiles(
        board, tileOf(pair.first), tileOf(pair.second), fixed,
        [&](const TrackedCells& at) { return at.first == pair.second && !pair.isTangled(at); });
}

MethodStep stepForPair(const Board& board, const PairOfCells& pair, const CellSet& fixed,
                       const std::optional<MethodStep>& previous)
{
    const Tile first = tileOf(pair.first);
    const Tile second = tileOf(pair.second);
    const TrackedCells now = cellsAfter(board, {}, first, second);
    MethodStep step{.isColumn = pair.outward == 1, .stageTiles = {first, second}};
    const bool continuesStage = previous && previous->stageTiles == step.stageTiles;
    const bool mayGetStuck = continuesStage ? previous->kind == MethodStep::Untangle
                                            : !plainRouteToPark(board, pair, fixed);
    std::optional<Line> route;
    if (pair.isReadyToTurn(now)) {
        step.kind = MethodStep::TurnIn;
        route = routeTiles(board, first, second, fixed, [&](const TrackedCells& at) {
            return at.first == pair.first && at.second == pair.second;
        });
    } else if (pair.isTangled(now) || (mayGetStuck && pair.isInCorner(now.second))) {
        step.kind = MethodStep::Untangle;
        step.target = {second, pair.first + 2 * pair.outward};
        route = routeTile(board, second, pair.first + 2 * pair.outward, fixed);
    } else if (now.first == pair.second) {
        step.kind = MethodStep::Join;
        step.target = {second, pair.second + pair.outward};
        route =
            routeTile(board, second, pair.second + pair.outward, CellSet(fixed).set(pair.second));
    } else {
        step.kind = MethodStep::Park;
        step.target = {first, pair.second};
        route = routeToPark(board, pair, fixed);
    }
    step.moves = movesOf(route);
    return step;
}

MethodStep stepForLastThree(const Board& board, int corner, const CellSet& fixed)
{
    const int below = corner + board.size().width;
    MethodStep step{.kind = MethodStep::Rotate};
    step.stageTiles = {tileOf(corner), tileOf(corner + 1), tileOf(below)};
    step.moves = movesOf(
        routeTiles(board, tileOf(corner), tileOf(below), fixed, [&](const TrackedCells& at) {
            return at.first == corner && at.second == below && at.blank == below + 1;
        }));
    return step;
}

} // namespace

Line MethodStage::moves() const
{
    Line line;
    for (const MethodStep& step : steps) {
        for (const Direction move : step.moves)
            append(line, move);
    }
    return line;
}

CellSet finishedCells(const Board& board)
{
    return MethodProgress(board).finished;
}

std::optional<MethodStep> nextMethodStep(const Board& board,
                                         const std::optional<MethodStep>& previous)
{
    if (board.isSolved())
        return std::nullopt;
    const MethodProgress progress(board);
    const int width = board.size().width;
    const int cell = progress.corner() + progress.placedInRow;
    if (progress.rowsLeft() == 2) {
        return progress.columnsLeft() == 2
                   ? stepForLastThree(board, cell, progress.spared)
                   : stepForPair(board, {cell, cell + width, 1}, progress.spared, previous);
    }
    if (progress.placedInRow == progress.columnsLeft() - 2)
        return stepForPair(board, {cell, cell + 1, width}, progress.spared, previous);
    return MethodStep{.stageTiles = {tileOf(cell)},
                      .target = MethodStep::Target{tileOf(cell), cell},
                      .moves = movesOf(routeTile(board, tileOf(cell), cell, progress.spared))};
}

std::vector<MethodStage> methodStages(Board board)
{
    std::vector<MethodStage> stages;
    for (auto step = nextMethodStep(board); step; step = nextMethodStep(board, step)) {
        if (stages.empty() || stages.back().tiles != step->stageTiles)
            stages.push_back({step->stageTiles});
        stages.back().steps.push_back(*step);
        for (const Direction move : step->moves)
            board.slide(move);
    }
    return stages;
}

} // namespace baibian::sliding
