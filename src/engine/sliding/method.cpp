// People solve the top row tile by tile, but its last two tiles together: placing the first would
// shut the second out. They park the first where the second belongs, bring the second next to it,
// and turn both in. When two rows are left, they solve those column by column with the same trick,
// and turn the last three tiles round.
//
// The unsolved part is always a rectangle at the bottom right. A whole left column that the player
// has solved is cut off it just as a whole top row is, so solving by fringes is respected too.

#include "engine/sliding/method.h"

#include <algorithm>

namespace baibian::sliding {
namespace {

/// How far the method has come on a board.
struct MethodProgress {
    explicit MethodProgress(const Board& board) : size(board.size())
    {
        for (;;) {
            if (rowsLeft() > 2 && homeRun(board, 1, columnsLeft()) == columnsLeft()) {
                finishRun(1, columnsLeft());
                ++top;
            } else if (columnsLeft() > 2 && homeRun(board, size.width, rowsLeft()) == rowsLeft()) {
                finishRun(size.width, rowsLeft());
                ++left;
            } else {
                break;
            }
        }
        placedInRow = rowsLeft() > 2 ? homeRun(board, 1, columnsLeft() - 2) : 0;
        finishRun(1, placedInRow);

        // Tiles that are home under the row's first one are spared, though they may be there by
        // luck.
        spared = finished;
        const int inColumn = placedInRow > 0 ? homeRun(board, size.width, rowsLeft() - 2) : 0;
        for (int row = 0; row < inColumn; ++row)
            spared.set(corner() + row * size.width);
    }

    int corner() const { return top * size.width + left; }
    int rowsLeft() const { return size.height - top; }
    int columnsLeft() const { return size.width - left; }

    /// Counts the tiles that are home from the corner on, `step` cells apart, up to `most`.
    int homeRun(const Board& board, int step, int most) const
    {
        int count = 0;
        while (count < most && board.isHome(corner() + count * step))
            ++count;
        return count;
    }

    void finishRun(int step, int count)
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

    /// Whether the first tile is parked, and the second cannot come out without moving it.
    bool isTangled(const TrackedCells& at) const
    {
        return at.first == second
               && (at.second == first || (at.blank == first && at.second == first + outward));
    }

    /// Whether the tiles only have to be turned in, either way round.
    bool isReadyToTurn(const TrackedCells& at) const
    {
        const bool followsFirst =
            at.second == second + outward
            && (at.first == second || (at.first == first && at.blank == second));
        const bool followsSecond =
            at.first == first + outward
            && (at.second == first || (at.second == second && at.blank == first));
        return followsFirst || followsSecond;
    }
};

TrackedCells cellsAfter(Board board, const Line& line, Tile first, Tile second)
{
    for (const Direction move : line)
        board.slide(move);
    return {board.blank(), board.cellOf(first), board.cellOf(second)};
}

// Watching both tiles is slower, so it is done only if the plain route would tangle them.
std::optional<Line> routeToPark(const Board& board, const PairOfCells& pair, const CellSet& fixed)
{
    const Tile first = tileOf(pair.first);
    const Tile second = tileOf(pair.second);
    if (auto plain = routeTile(board, first, pair.second, fixed);
        plain && !pair.isTangled(cellsAfter(board, *plain, first, second)))
        return plain;
    return routeTiles(board, first, second, fixed, [&](const TrackedCells& at) {
        return at.first == pair.second && !pair.isTangled(at);
    });
}

MethodStep stepForPair(const Board& board, const PairOfCells& pair, const CellSet& fixed)
{
    const Tile first = tileOf(pair.first);
    const Tile second = tileOf(pair.second);
    const TrackedCells now = cellsAfter(board, {}, first, second);
    MethodStep step{.isColumn = pair.outward == 1, .stageTiles = {first, second}};
    std::optional<Line> route;
    if (pair.isReadyToTurn(now)) {
        step.kind = MethodStep::TurnIn;
        step.targets = {{first, pair.first}, {second, pair.second}};
        route = routeTiles(board, first, second, fixed, [&](const TrackedCells& at) {
            return at.first == pair.first && at.second == pair.second;
        });
    } else if (now.first == pair.second && !pair.isTangled(now)) {
        step.kind = MethodStep::Join;
        step.targets = {{second, pair.second + pair.outward}};
        route =
            routeTile(board, second, pair.second + pair.outward, CellSet(fixed).set(pair.second));
    } else {
        step.kind = pair.isTangled(now) ? MethodStep::Untangle : MethodStep::Park;
        step.targets = {{first, pair.second}};
        route = routeToPark(board, pair, fixed);
    }
    step.moves = route.value_or(Line());
    return step;
}

MethodStep stepForLastThree(const Board& board, int corner, const CellSet& fixed)
{
    const int below = corner + board.size().width;
    MethodStep step{.kind = MethodStep::Rotate};
    for (const int cell : {corner, corner + 1, below}) {
        step.stageTiles.push_back(tileOf(cell));
        step.targets.push_back({tileOf(cell), cell});
    }
    step.moves =
        routeTiles(board, tileOf(corner), tileOf(below), fixed, [&](const TrackedCells& at) {
            return at.first == corner && at.second == below && at.blank == below + 1;
        }).value_or(Line());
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

std::optional<MethodStep> nextMethodStep(const Board& board)
{
    if (board.isSolved())
        return std::nullopt;
    const MethodProgress progress(board);
    const int width = board.size().width;
    const int cell = progress.corner() + progress.placedInRow;
    if (progress.rowsLeft() == 2) {
        return progress.columnsLeft() == 2
                   ? stepForLastThree(board, cell, progress.spared)
                   : stepForPair(board, {cell, cell + width, 1}, progress.spared);
    }
    if (progress.placedInRow == progress.columnsLeft() - 2)
        return stepForPair(board, {cell, cell + 1, width}, progress.spared);
    return MethodStep{.stageTiles = {tileOf(cell)},
                      .targets = {{tileOf(cell), cell}},
                      .moves =
                          routeTile(board, tileOf(cell), cell, progress.spared).value_or(Line())};
}

std::vector<MethodStage> methodStages(Board board)
{
    std::vector<MethodStage> stages;
    for (auto step = nextMethodStep(board); step && !step->moves.empty();
         step = nextMethodStep(board)) {
        if (stages.empty() || stages.back().tiles != step->stageTiles)
            stages.push_back({step->stageTiles});
        stages.back().steps.push_back(*step);
        for (const Direction move : step->moves)
            board.slide(move);
    }
    return stages;
}

} // namespace baibian::sliding
