#include "engine/falling/bot.h"

#include "engine/falling/movement.h"

#include <bit>
#include <cstdlib>

namespace baibian::falling {
namespace {

constexpr unsigned walls = 1U | 1U << (wellWidth + 1);

template <class Visit>
void forEachColumnIn(unsigned cells, Visit visit)
{
    for (; cells != 0; cells &= cells - 1)
        visit(std::countr_zero(cells));
}

// From the top down, since a hole is known by what lies above it.
void addSurfaceAndHoles(const Well& well, Features& features)
{
    std::array<int, wellWidth> heights{};
    unsigned covered = 0;
    for (int y = well.height() - 1; y >= 0; --y) {
        const unsigned holes = covered & ~unsigned{well.row(y)};
        features.holes += std::popcount(holes);
        features.rowsWithHoles += holes != 0 ? 1 : 0;
        forEachColumnIn(well.row(y) & ~covered, [&](int x) { heights[x] = y + 1; });
        covered |= well.row(y);
    }

    unsigned steps = 0;
    for (int x = 1; x < wellWidth; ++x) {
        const int step = heights[x] - heights[x - 1];
        steps |= std::abs(step) <= 2 ? 1U << (step + 2) : 0;
    }
    features.diversity = std::popcount(steps);
}

// From the floor up, since a shaft's depth and a hole's cover are counted from below.
void addTransitionsAndWells(const Well& well, int rows, Features& features)
{
    std::array<int, wellWidth> emptyRun{};
    unsigned below = fullRow;
    unsigned hasGapBelow = 0;
    for (int y = 0; y < well.height(); ++y) {
        const unsigned row = well.row(y);
        const unsigned walled = row << 1 | walls;
        features.rowTransitions += std::popcount((walled ^ (walled >> 1)) & (2U * fullRow + 1));
        features.columnTransitions += std::popcount(row ^ below);
        features.holeDepth += std::popcount(row & hasGapBelow);

        for (int x = 0; x < wellWidth; ++x)
            emptyRun[x] = ((row >> x) & 1) != 0 ? 0 : emptyRun[x] + 1;
        forEachColumnIn(walled & (walled >> 2) & ~row & fullRow,
                        [&](int x) { features.wells += emptyRun[x]; });
        hasGapBelow |= ~row;
        below = row;
    }
    features.rowTransitions += 2 * (rows - well.height());
    features.columnTransitions += std::popcount(below);
}

} // namespace

Features featuresAfter(Well well, const Piece& piece, int rows)
{
    const Shape& shape = piece.shape();
    const unsigned cleared = well.lock(piece);
    Features features{.landingHeight = piece.bottom() + (shape.height - 1) / 2.0};
    for (int row = 0; row < shape.height; ++row) {
        if (((cleared >> row) & 1) != 0)
            features.erodedCells += std::popcount(cleared) * std::popcount(shape.rows[row]);
    }
    addSurfaceAndHoles(well, features);
    addTransitionsAndWells(well, rows, features);
    return features;
}

double worthOf(const Features& features)
{
    // The weights of the policy DT-10: Scherrer et al., Approximate Modified Policy Iteration,
    // 2015.
    return -2.18 * features.landingHeight + 2.42 * features.erodedCells
           - 2.17 * features.rowTransitions - 3.31 * features.columnTransitions
           + 0.95 * features.holes - 2.22 * features.wells - 0.81 * features.holeDepth
           - 9.65 * features.rowsWithHoles + 1.27 * features.diversity;
}

std::optional<Choice> bestDrop(const Well& well, Kind kind, int rows)
{
    std::optional<Choice> best;
    for (int turns = 0; turns < 4; ++turns) {
        const Piece above{kind, turns, 0, wellRows - 4};
        if (above.canonical().turns != turns)
            continue;
        for (int left = 0; left + above.shape().width <= wellWidth; ++left) {
            const Piece landed = dropped(well, above.moved(left - above.left(), 0));
            if (landed.bottom() + landed.shape().height > rows)
                continue;
            const double worth = worthOf(featuresAfter(well, landed, rows));
            if (!best || worth > best->worth)
                best = {landed, worth};
        }
    }
    return best;
}

BotGame playBenchmark(int rows, Random random)
{
    Well well;
    BotGame game;
    while (const auto choice = bestDrop(well, kinds.at(random.below(kinds.size())), rows)) {
        game.rowsCleared += std::popcount(well.lock(choice->piece));
        ++game.pieces;
    }
    return game;
}

} // namespace baibian::falling
