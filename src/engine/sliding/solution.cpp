#include "engine/sliding/solution.h"

#include "engine/sliding/beam_search.h"
#include "engine/sliding/row_by_row.h"

namespace baibian::sliding {
namespace {

constexpr int firstWidth = 64;
constexpr int widening = 3;
constexpr int widestBeforeTables = 600;
constexpr std::int64_t mostTrailLinks = 40'000'000; // 160 MB
constexpr int widest = 500'000;

// A beam that gets stuck has still done most of the work.
Line beamAndFinish(Board board, int width, int maxLength, Budget& budget)
{
    Line line = beamSearch(board, width, maxLength, budget);
    for (const Direction direction : line)
        board.slide(direction);
    for (const Direction direction : solveRowByRow(board))
        append(line, direction);
    return line;
}

} // namespace

Solution solve(const Board& board, Tables& tables, Budget& budget, const Line& known)
{
    const bool isSmall = ShortestSearch::canHandle(board.size());
    if (isSmall)
        tables.prepare(board.size());

    Line best = known.empty() ? solveRowByRow(board) : known;
    const auto meetsLowerBound = [&] { return std::ssize(best) == board.distance(); };
    for (int width = firstWidth; !meetsLowerBound() && budget.check(); width *= widening) {
        if (width > (isSmall ? widestBeforeTables : widest)
            || width * std::ssize(best) > mostTrailLinks)
            break;
        if (Line line = beamAndFinish(board, width, static_cast<int>(best.size()), budget);
            line.size() < best.size())
            best = std::move(line);
    }

    if (isSmall && !meetsLowerBound()) {
        const ShortestSearch* search = tables.await(board.size(), budget);
        if (auto shortest = search != nullptr ? search->improve(board, best, budget) : std::nullopt)
            return {std::move(*shortest), true};
    }
    return {best, meetsLowerBound()};
}

} // namespace baibian::sliding
