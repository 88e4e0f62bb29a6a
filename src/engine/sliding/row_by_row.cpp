#include "engine/sliding/row_by_row.h"

// Each step brings one or two tiles home with a breadth-first search that tracks only those tiles
// and the blank, and never enters a finished cell. The state space is therefore tiny. The last two
// tiles of a row, or of a column in the bottom two rows, are placed together, so corners need no
// special cases. What remains is a 2×2 block, which a solvable board can always rotate into place.

namespace baibian::sliding {
namespace {

struct TileGoal {
    int tile;
    int target;
};

class RowByRowSolver {
public:
    explicit RowByRowSolver(Board board)
        : m_board(std::move(board)),
          m_sources(neighbourTableOf(m_board.size())),
          m_isDone(m_board.size().cells())
    {
    }

    Line solve()
    {
        const auto [width, height] = m_board.size();
        for (int row = 0; row < height - 2; ++row) {
            const int end = (row + 1) * width - 1;
            for (int cell = row * width; cell < end - 1; ++cell)
                place(cell);
            placePair(end - 1, end, end + width);
        }
        const int top = (height - 2) * width;
        for (int cell = top; cell < top + width - 1; ++cell)
            placePair(cell, cell + width, cell + width + 1);
        place(top + width - 1);
        return m_line;
    }

private:
    // The cells of the blank and of the two tracked tiles. If only one tile is tracked, `first`
    // equals `second`.
    struct TrackedCells {
        int blank;
        int first;
        int second;
    };

    struct Node {
        TrackedCells tracked;
        int parent;
        Direction move;
    };

    void place(int cell)
    {
        moveTiles({cell + 1, cell}, {cell + 1, cell});
        m_isDone[cell] = true;
    }

    // Places the last two tiles of a row or column together, since placing one would shut the other
    // out. Both are brought close first, to keep that search small.
    void placePair(int first, int second, int besideSecond)
    {
        const TileGoal firstHome{first + 1, first};
        const TileGoal secondHome{second + 1, second};
        if (m_board.tiles()[first] != firstHome.tile
            || m_board.tiles()[second] != secondHome.tile) {
            moveTiles({firstHome.tile, second}, {firstHome.tile, second});
            m_isDone[second] = true;
            moveTiles({secondHome.tile, besideSecond}, {secondHome.tile, besideSecond});
            m_isDone[second] = false;
            moveTiles(firstHome, secondHome);
        }
        m_isDone[first] = true;
        m_isDone[second] = true;
    }

    // Moves both tiles to their targets, or does nothing if that is impossible.
    void moveTiles(TileGoal first, TileGoal second)
    {
        const int cells = m_board.size().cells();
        const int secondPlaces = first.tile == second.tile ? 1 : cells;
        std::vector<bool> seen(cells * cells * secondPlaces);
        std::vector<Node> queue{
            {{m_board.blank(), m_board.cellOf(first.tile), m_board.cellOf(second.tile)}, -1, {}}};

        for (int head = 0; head < std::ssize(queue); ++head) {
            const TrackedCells tracked = queue[head].tracked;
            if (tracked.first == first.target && tracked.second == second.target) {
                playWayTo(queue, head);
                return;
            }
            for (const Direction direction : directions) {
                const int source = m_sources[tracked.blank][static_cast<int>(direction)];
                if (source < 0 || m_isDone[source])
                    continue;
                const TrackedCells next{source,
                                        tracked.first == source ? tracked.blank : tracked.first,
                                        tracked.second == source ? tracked.blank : tracked.second};
                auto isSeen =
                    seen[(next.second % secondPlaces * cells + next.first) * cells + next.blank];
                if (!isSeen)
                    queue.push_back({next, head, direction});
                isSeen = true;
            }
        }
    }

    void playWayTo(const std::vector<Node>& nodes, int node)
    {
        if (node == 0)
            return;
        playWayTo(nodes, nodes[node].parent);
        m_board.slide(nodes[node].move);
        append(m_line, nodes[node].move);
    }

    Board m_board;
    NeighbourTable m_sources;
    std::vector<bool> m_isDone;
    Line m_line;
};

} // namespace

Line solveRowByRow(Board board)
{
    return RowByRowSolver(std::move(board)).solve();
}

} // namespace baibian::sliding
