// The solver is a depth-first search over every reachable placement of the current or the held
// piece, so it misses no solution. It skips a well only if it has failed there before with the same
// pieces left, or if counting cells shows that those pieces cannot do the task.
//
// A perfect clear fills and clears some number of whole rows, so their free cells must be a
// multiple of four. If in each of those rows one of two neighbouring columns is filled, no piece
// can ever lie across them, and the free cells on each side must be a multiple of four too.

#include "engine/falling/task_solver.h"

#include "engine/core/bits.h"
#include "engine/falling/movement.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace baibian::falling {
namespace {

bool regionsAreMultiplesOfFour(const Well& well, int rows)
{
    unsigned crossable = 0; // Bit x is set if a piece could lie across columns x and x + 1.
    for (int y = 0; y < rows; ++y) {
        const unsigned free = ~unsigned{well.row(y)} & fullRow;
        crossable |= free & free >> 1;
    }
    for (unsigned splits = ~crossable & fullRow; splits != 0; splits &= splits - 1) {
        const unsigned columnsUpToSplit = splits ^ (splits - 1);
        int free = 0;
        for (int y = 0; y < rows; ++y)
            free += countBits(~unsigned{well.row(y)} & columnsUpToSplit);
        if (free % 4 != 0)
            return false;
    }
    return true;
}

bool mayClearPerfectly(const Well& well, int ceiling, int pieces)
{
    int filled = 0;
    for (int y = 0; y < well.height(); ++y) {
        // An empty row under a floating one need not be filled, so counting proves nothing.
        if (well.row(y) == 0)
            return true;
        filled += countBits(well.row(y));
    }
    for (int rows = std::max(1, well.height());
         rows <= ceiling && rows * wellWidth - filled <= 4 * pieces; ++rows) {
        if (regionsAreMultiplesOfFour(well, rows))
            return true;
    }
    return false;
}

// Whether so many pieces have enough cells to fill the `rows` fullest rows.
bool mayFillRows(const Well& well, std::int64_t rows, int pieces)
{
    std::array<int, wellRows> gaps{};
    for (int y = 0; y < wellRows; ++y)
        gaps[y] = wellWidth - countBits(well.row(y));
    std::sort(gaps.begin(), gaps.begin() + well.height());
    const auto counted = std::clamp<std::int64_t>(rows, 0, wellRows);
    return std::reduce(gaps.begin(), gaps.begin() + counted) <= 4 * pieces;
}

class TaskSearch {
public:
    TaskSearch(const Position& puzzle, const Task& task, int ceiling, SearchBudget& budget)
        : m_task(task), m_pieces(puzzle.queue), m_budget(budget)
    {
        m_pieces.insert(m_pieces.begin(), puzzle.current);
        m_start = {puzzle.well(), 0, puzzle.held, ceiling, puzzle.stats.rows, puzzle.stats.streak};
    }

    std::optional<std::vector<Move>> run()
    {
        if (!isPromising(m_start) || !solve(m_start))
            return std::nullopt;
        std::ranges::reverse(m_moves);
        return m_moves;
    }

private:
    struct Node {
        Well well;
        std::size_t next = 0; ///< This is the index of the current piece.
        std::optional<PieceKind> held;
        int ceiling = 0;
        std::int64_t rows = 0;
        ClearStreak streak;
    };

    int piecesLeft(const Node& node) const
    {
        return static_cast<int>(m_pieces.size() - node.next) + (node.held ? 1 : 0);
    }

    bool hasPiece(const Node& node, PieceKind kind) const
    {
        const auto rest = std::span(m_pieces).subspan(node.next);
        return node.held == kind || std::ranges::find(rest, kind) != rest.end();
    }

    bool isPromising(const Node& node) const
    {
        const int pieces = piecesLeft(node);
        const std::int64_t comboLeft = m_task.count - node.streak.clearsInARow;
        switch (m_task.kind) {
        case Task::Rows:
            return mayFillRows(node.well, m_task.count - node.rows, pieces);
        case Task::RowsAtOnce:
            return (m_task.count < 4 || hasPiece(node, PieceKind::I))
                   && mayFillRows(node.well, m_task.count, pieces);
        case Task::Combo:
            return pieces >= comboLeft && mayFillRows(node.well, comboLeft, pieces);
        case Task::TSpin:
            return hasPiece(node, PieceKind::T) && mayFillRows(node.well, m_task.count, pieces);
        default:
            return mayClearPerfectly(node.well, node.ceiling, pieces);
        }
    }

    // Returns all that decides whether the node can be solved, as a text.
    static std::u16string keyOf(const Node& node)
    {
        std::u16string key{static_cast<char16_t>(node.next),
                           static_cast<char16_t>(node.held ? letterOf(*node.held) : emptyCell),
                           static_cast<char16_t>(node.rows),
                           static_cast<char16_t>(node.streak.clearsInARow)};
        for (int y = 0; y < node.well.height(); ++y)
            key += static_cast<char16_t>(node.well.row(y));
        return key;
    }

    bool solve(const Node& node)
    {
        constexpr int fewestPiecesWorthRemembering = 3;
        constexpr std::size_t mostRemembered = 2'000'000;
        if (piecesLeft(node) == 0 || !m_budget.spend())
            return false;
        if (piecesLeft(node) >= fewestPiecesWorthRemembering && m_seen.size() < mostRemembered
            && !m_seen.insert(keyOf(node)).second)
            return false;

        // Once the queue is empty, the held piece becomes the current one.
        Node rest = node;
        if (node.next == m_pieces.size()) {
            rest.held.reset();
            return node.held && place(*node.held, false, rest);
        }
        const PieceKind current = m_pieces[rest.next++];
        if (place(current, false, rest))
            return true;

        if (!node.held && rest.next == m_pieces.size())
            return false;
        const PieceKind swapped = node.held ? *node.held : m_pieces[rest.next++];
        rest.held = current;
        return swapped != current && place(swapped, true, rest);
    }

    // Tries each place for one piece. `rest` has the well without it, and the pieces after it.
    bool place(PieceKind kind, bool usesHold, const Node& rest)
    {
        for (const auto& [piece, lastAction] : placements(rest.well, spawned(kind))) {
            if (piece.top() > rest.ceiling)
                continue;
            Node next = rest;
            const int rows = countBits(next.well.lock(piece));
            next.ceiling -= rows;
            next.rows += rows;
            const ClearResult clear = next.streak.add({.rows = rows,
                                                       .spin = spinOf(rest.well, piece, lastAction),
                                                       .isPerfect = next.well.height() == 0});
            if (m_task.isDoneBy(clear, next.rows) || (isPromising(next) && solve(next))) {
                // A spin is asked of the player only where the task needs one.
                m_moves.push_back(
                    {piece, usesHold, m_task.kind == Task::TSpin ? lastAction : LastAction::Moved});
                return true;
            }
        }
        return false;
    }

    Task m_task;
    std::vector<PieceKind> m_pieces;
    SearchBudget& m_budget;
    Node m_start;
    std::unordered_set<std::u16string> m_seen;
    std::vector<Move> m_moves; // The solution is collected from its last move back to its first.
};

} // namespace

Position puzzleOf(const Stack& stack, std::span<const PieceKind> pieces, const Task& task)
{
    Position puzzle(modeOf(ModeId::Puzzle), 0);
    puzzle.stack = stack;
    puzzle.task = task;
    puzzle.setPieces(pieces);
    return puzzle;
}

std::optional<std::vector<Move>> solveTask(const Position& puzzle, int ceiling,
                                           SearchBudget& budget)
{
    if (!puzzle.task || puzzle.isFinished())
        return std::nullopt;
    return TaskSearch(puzzle, *puzzle.task, ceiling, budget).run();
}

} // namespace baibian::falling
