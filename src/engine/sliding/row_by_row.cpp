// Each step brings one or two tiles home by the shortest route that never enters a finished cell.
// The last two tiles of a row, or of a column in the bottom two rows, are placed together, so
// corners need no special cases. What remains is a 2×2 block, which a solvable board can always
// rotate into place.

#include "engine/sliding/row_by_row.h"

#include "engine/sliding/tile_routes.h"

namespace baibian::sliding {
namespace {

class RowByRowSolver {
public:
    explicit RowByRowSolver(Board board) : m_board(std::move(board)) {}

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
    void place(int cell)
    {
        play(routeTile(m_board, tileOf(cell), cell, m_done));
        m_done.set(cell);
    }

    // Places the last two tiles of a row or column together, since placing one would shut the other
    // out. Both are brought close first, to keep that search small.
    void placePair(int first, int second, int besideSecond)
    {
        if (!m_board.isHome(first) || !m_board.isHome(second)) {
            play(routeTile(m_board, tileOf(first), second, m_done));
            play(routeTile(m_board, tileOf(second), besideSecond, CellSet(m_done).set(second)));
            play(routeTiles(
                m_board, tileOf(first), tileOf(second), m_done,
                [=](const TrackedCells& at) { return at.first == first && at.second == second; }));
        }
        m_done.set(first).set(second);
    }

    // Does nothing if there is no route.
    void play(const std::optional<Line>& route)
    {
        for (const Direction move : route.value_or(Line())) {
            m_board.slide(move);
            append(m_line, move);
        }
    }

    Board m_board;
    CellSet m_done;
    Line m_line;
};

} // namespace

Line solveRowByRow(Board board)
{
    return RowByRowSolver(std::move(board)).solve();
}

} // namespace baibian::sliding
