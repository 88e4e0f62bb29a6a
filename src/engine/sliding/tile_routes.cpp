#include "engine/sliding/tile_routes.h"

#include <algorithm>

namespace baibian::sliding {

std::optional<Line> routeTiles(const Board& board, Tile first, Tile second, const CellSet& fixed,
                               const std::function<bool(const TrackedCells&)>& isGoal)
{
    struct Node {
        TrackedCells tracked;
        int parent;
        Direction move;
    };
    const int cells = board.size().cells();
    const int secondTileCells = first == second ? 1 : cells;
    const NeighbourTable sources = neighbourTableOf(board.size());
    std::vector<bool> seen(static_cast<std::size_t>(cells) * cells * secondTileCells);
    std::vector<Node> queue{{{board.blank(), board.cellOf(first), board.cellOf(second)}, -1, {}}};

    for (int head = 0; head < std::ssize(queue); ++head) {
        const TrackedCells tracked = queue[head].tracked;
        if (isGoal(tracked)) {
            Line line;
            for (int node = head; node > 0; node = queue[node].parent)
                line.push_back(queue[node].move);
            std::ranges::reverse(line);
            return line;
        }
        for (const Direction direction : directions) {
            const int source = sources[tracked.blank][static_cast<int>(direction)];
            if (source < 0 || fixed[source])
                continue;
            const TrackedCells next{source, tracked.first == source ? tracked.blank : tracked.first,
                                    tracked.second == source ? tracked.blank : tracked.second};
            auto isSeen =
                seen[(next.second % secondTileCells * cells + next.first) * cells + next.blank];
            if (!isSeen)
                queue.push_back({next, head, direction});
            isSeen = true;
        }
    }
    return std::nullopt;
}

std::optional<Line> routeTile(const Board& board, Tile tile, int cell, const CellSet& fixed)
{
    return routeTiles(board, tile, tile, fixed,
                      [cell](const TrackedCells& at) { return at.first == cell; });
}

} // namespace baibian::sliding
