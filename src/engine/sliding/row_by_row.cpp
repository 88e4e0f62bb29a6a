#include "engine/sliding/row_by_row.h"

// There are no special cases for corners. Each step is a breadth-first search that watches only the
// blank and one or two tiles, and keeps out of the cells that are done.

namespace baibian::sliding {
namespace {

struct Errand {
    int tile;
    int target;
};

class RowByRow {
public:
    explicit RowByRow(Board board)
        : m_board(std::move(board)),
          m_sources(sourcesOf(m_board.size())),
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
    // Where the blank and the two watched tiles are. With one tile, both are the same.
    struct Sight {
        int blank;
        int first;
        int second;
    };

    struct Node {
        Sight sight;
        int parent;
        Direction move;
    };

    void place(int cell)
    {
        carry({cell + 1, cell}, {cell + 1, cell});
        m_isDone[cell] = true;
    }

    // The last two of a row can't be placed one after the other. Searching for both from afar would
    // be slow, so they are brought close first, as far as that can be done.
    void placePair(int first, int second, int besideSecond)
    {
        const Errand firstHome{first + 1, first};
        const Errand secondHome{second + 1, second};
        if (m_board.tiles()[first] != firstHome.tile
            || m_board.tiles()[second] != secondHome.tile) {
            carry({firstHome.tile, second}, {firstHome.tile, second});
            m_isDone[second] = true;
            carry({secondHome.tile, besideSecond}, {secondHome.tile, besideSecond});
            m_isDone[second] = false;
            carry(firstHome, secondHome);
        }
        m_isDone[first] = true;
        m_isDone[second] = true;
    }

    // Does nothing if it can't be done.
    void carry(Errand first, Errand second)
    {
        const int cells = m_board.size().cells();
        const int secondPlaces = first.tile == second.tile ? 1 : cells;
        std::vector<bool> seen(cells * cells * secondPlaces);
        std::vector<Node> queue{
            {{m_board.blank(), m_board.cellOf(first.tile), m_board.cellOf(second.tile)}, -1, {}}};

        for (int head = 0; head < std::ssize(queue); ++head) {
            const Sight sight = queue[head].sight;
            if (sight.first == first.target && sight.second == second.target) {
                playWayTo(queue, head);
                return;
            }
            for (const Direction direction : directions) {
                const int source = m_sources[sight.blank][static_cast<int>(direction)];
                if (source < 0 || m_isDone[source])
                    continue;
                const Sight next{source, sight.first == source ? sight.blank : sight.first,
                                 sight.second == source ? sight.blank : sight.second};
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
    Sources m_sources;
    std::vector<bool> m_isDone;
    Line m_line;
};

} // namespace

Line solveRowByRow(Board board)
{
    return RowByRow(std::move(board)).solve();
}

} // namespace baibian::sliding
