// A stack is scored as a weighted sum of what makes it hard to play on: height, steps between
// columns, holes and the cells that cover them. An attacking computer also values one deep shaft,
// which it leaves out of the steps. If the stack has a slot for a T-spin double, the spin is played
// first and the rest is scored, so that the slot's own overhang is not taken for a hole.

#include "engine/falling/versus_evaluation.h"

#include "engine/core/bits.h"

#include <algorithm>
#include <cstdlib>

namespace baibian::falling {
namespace {

using Heights = std::array<int, wellWidth>;

// Above this height the computer stops building attacks, and digs.
constexpr int dangerousHeight = 12;

Heights heightsOf(const Well& well)
{
    Heights heights{};
    unsigned covered = 0;
    for (int y = well.height() - 1; y >= 0 && covered != fullRow; --y) {
        for (unsigned tops = well.row(y) & ~covered; tops != 0; tops &= tops - 1)
            heights[std::countr_zero(tops)] = y + 1;
        covered |= well.row(y);
    }
    return heights;
}

// Returns a T that points down into a slot with one overhang, if the stack has such a slot.
std::optional<Piece> tSlotOf(const Well& well, const Heights& heights)
{
    for (int x = 1; x < wellWidth - 1; ++x) {
        const int y = heights[x];
        const auto threeCells = [&](int row) { return well.row(row) >> (x - 1) & 0b111; };
        if (y + 2 >= well.height() || threeCells(y) != 0b101 || threeCells(y + 1) != 0)
            continue;
        if ((threeCells(y + 2) == 0b001 && heights[x + 1] == y + 1)
            || (threeCells(y + 2) == 0b100 && heights[x - 1] == y + 1))
            return Piece{PieceKind::T, 2, x - 1, y};
    }
    return std::nullopt;
}

int costOfHoles(const Well& well, const Heights& heights)
{
    const auto isOpenAt = [&](int x, int y) { return x >= 0 && x < wellWidth && heights[x] <= y; };
    int cost = 0;
    unsigned covered = 0;
    for (int y = well.height() - 1; y >= 0; --y) {
        for (unsigned holes = covered & ~unsigned{well.row(y)}; holes != 0; holes &= holes - 1) {
            const int x = std::countr_zero(holes);
            const bool canBeSlidInto = (isOpenAt(x - 1, y) && isOpenAt(x - 2, y))
                                       || (isOpenAt(x + 1, y) && isOpenAt(x + 2, y));
            const int cover = std::min(6, heights[x] - y - 1);
            cost += (canBeSlidInto ? 60 : 200) + 20 * cover;
        }
        covered |= well.row(y);
        const unsigned walled = well.row(y) << 1 | 1U | 1U << (wellWidth + 1);
        cost += 6 * countBits((walled ^ walled >> 1) & ((1U << (wellWidth + 1)) - 1));
    }
    return cost;
}

// Adds up the steps between neighbouring columns, as if the column `skipped` were not there.
int costOfSteps(const Heights& heights, int skipped)
{
    int cost = 0;
    for (int x = 0, previous = -1; x < wellWidth; ++x) {
        if (x == skipped)
            continue;
        const int step = previous < 0 ? 0 : std::abs(heights[x] - heights[previous]);
        cost += 22 * step + 7 * step * step;
        previous = x;
    }
    return cost;
}

// Scores the rows that lack only the cell in this column, up to a little more than an I fills.
int valueOfShaft(const Well& well, int x, int floor)
{
    constexpr std::array byColumn{20, 0, 20, 45, 50, 50, 45, 20, 0, 20};
    constexpr int mostRows = 6;
    int rows = 0;
    while (rows < mostRows && (well.row(floor + rows) | 1U << x) == fullRow)
        ++rows;
    return rows > 0 ? 55 * rows + byColumn.at(x) : 0;
}

} // namespace

int valueOfStack(const Well& stack, int risingRows, PlayStyle style)
{
    const int height = stack.height() + risingRows;
    if (height >= visibleRows)
        return -20'000 - 1000 * height;
    int value = -38 * height - 130 * std::max(0, height - 10) - 450 * std::max(0, height - 14);

    Well well = stack;
    Heights heights = heightsOf(well);
    if (style == PlayStyle::Tidy)
        return value - costOfHoles(well, heights) - costOfSteps(heights, -1) / 2;

    if (const auto slot = tSlotOf(well, heights)) {
        constexpr std::array byRows{20, 150, 260};
        const int rows = countBits(well.lock(*slot));
        value += byRows.at(rows);
        if (rows == 2)
            heights = heightsOf(well);
        else
            well = stack;
    }
    const int shaft = static_cast<int>(std::ranges::min_element(heights) - heights.begin());
    return value + valueOfShaft(well, shaft, heights[shaft]) - costOfHoles(well, heights)
           - costOfSteps(heights, shaft);
}

int valueOfClear(const ClearResult& clear, PieceKind kind, int height, PlayStyle style)
{
    if (style == PlayStyle::Tidy || height > dangerousHeight)
        return 40 * clear.rows + 80 * attackOf(clear);

    const bool isSpin = clear.spin == Spin::Full && clear.rows > 0;
    const bool endsBackToBack = clear.rows > 0 && clear.rows < 4 && !isSpin;
    return 115 * attackOf(clear) - (endsBackToBack ? 230 : 0)
           - (kind == PieceKind::T && !isSpin ? 150 : 0);
}

} // namespace baibian::falling
