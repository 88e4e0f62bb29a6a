#include "engine/falling/bot.h"

#include "engine/core/bits.h"
#include "engine/falling/movement.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <vector>

namespace baibian::falling {
namespace {

constexpr unsigned walls = 1U | 1U << (wellWidth + 1);

template <class Visit>
void forEachColumnIn(unsigned cells, Visit visit)
{
    for (; cells != 0; cells &= cells - 1)
        visit(std::countr_zero(cells));
}

// Measures the holes and the column heights. It scans downwards, since a hole is defined by what
// lies above it.
void addSurfaceAndHoles(const Well& well, WellFeatures& features)
{
    std::array<int, wellWidth> heights{};
    unsigned covered = 0;
    for (int y = well.height() - 1; y >= 0; --y) {
        const unsigned holes = covered & ~unsigned{well.row(y)};
        features.holes += countBits(holes);
        features.rowsWithHoles += holes != 0 ? 1 : 0;
        forEachColumnIn(well.row(y) & ~covered, [&](int x) { heights[x] = y + 1; });
        covered |= well.row(y);
    }

    unsigned steps = 0;
    for (int x = 1; x < wellWidth; ++x) {
        const int step = heights[x] - heights[x - 1];
        steps |= std::abs(step) <= 2 ? 1U << (step + 2) : 0;
    }
    features.diversity = countBits(steps);
}

// Measures the transitions, the shafts and the cover over holes, which are all counted from the
// floor up.
void addTransitionsAndWells(const Well& well, int rows, WellFeatures& features)
{
    unsigned below = fullRow;
    unsigned hasGapBelow = 0;
    for (int y = 0; y < well.height(); ++y) {
        const unsigned row = well.row(y);
        const unsigned walled = row << 1 | walls;
        features.rowTransitions += countBits((walled ^ (walled >> 1)) & (2U * fullRow + 1));
        features.columnTransitions += countBits(row ^ below);
        features.holeDepth += countBits(row & hasGapBelow);

        unsigned shafts = walled & (walled >> 2) & ~row & fullRow;
        for (int down = y; down >= 0 && shafts != 0; --down) {
            shafts &= ~well.row(down);
            features.wells += countBits(shafts);
        }
        hasGapBelow |= ~row;
        below = row;
    }
    features.rowTransitions += 2 * (rows - well.height());
    features.columnTransitions += countBits(below);
}

template <class Visit>
void forEachDrop(const Well& well, PieceKind kind, int rows, Visit visit)
{
    for (int turns = 0; turns < 4; ++turns) {
        const Piece above{kind, turns, 0, wellRows - 4};
        if (above.canonical().turns != turns)
            continue;
        const Shape& shape = above.shape();
        for (int left = 0; left + shape.width <= wellWidth; ++left) {
            const Piece landed = dropped(well, above.moved(left - shape.left, 0));
            if (landed.y + shape.bottom + shape.height <= rows)
                visit(ScoredPlacement{landed, evaluate(featuresAfter(well, landed, rows))});
        }
    }
}

} // namespace

WellFeatures featuresAfter(Well well, const Piece& piece, int rows)
{
    const Shape& shape = piece.shape();
    const unsigned cleared = well.lock(piece);
    WellFeatures features{.landingHeight = piece.bottom() + (shape.height - 1) / 2.0};
    for (int row = 0; row < shape.height; ++row) {
        if (((cleared >> row) & 1) != 0)
            features.erodedCells += countBits(cleared) * countBits(shape.rows[row]);
    }
    addSurfaceAndHoles(well, features);
    addTransitionsAndWells(well, rows, features);
    return features;
}

double evaluate(const WellFeatures& features)
{
    // These are the weights of the policy DT-10, from Scherrer et al., Approximate Modified Policy
    // Iteration, 2015.
    return -2.18 * features.landingHeight + 2.42 * features.erodedCells
           - 2.17 * features.rowTransitions - 3.31 * features.columnTransitions
           + 0.95 * features.holes - 2.22 * features.wells - 0.81 * features.holeDepth
           - 9.65 * features.rowsWithHoles + 1.27 * features.diversity;
}

std::optional<ScoredPlacement> bestDrop(const Well& well, PieceKind kind, int rows)
{
    std::optional<ScoredPlacement> best;
    forEachDrop(well, kind, rows, [&](const ScoredPlacement& choice) {
        if (!best || choice.value > best->value)
            best = choice;
    });
    return best;
}

bool isInDanger(const Well& well, int rows)
{
    return rows - well.height() <= 3;
}

double expectedNextValue(Well well, const Piece& piece, int rows)
{
    constexpr double valueOfNoRoom = -1000;
    well.lock(piece);
    double sum = 0;
    for (const PieceKind next : kinds)
        sum += bestDrop(well, next, rows).value_or(ScoredPlacement{{}, valueOfNoRoom}).value;
    return sum / kinds.size();
}

std::optional<ScoredPlacement> bestDropWithLookahead(const Well& well, PieceKind kind, int rows)
{
    constexpr std::size_t maxLookaheads = 3;
    if (!isInDanger(well, rows))
        return bestDrop(well, kind, rows);
    std::vector<ScoredPlacement> choices;
    forEachDrop(well, kind, rows,
                [&](const ScoredPlacement& choice) { choices.push_back(choice); });
    std::ranges::stable_sort(choices, std::greater(), &ScoredPlacement::value);
    choices.resize(std::min(choices.size(), maxLookaheads));
    for (ScoredPlacement& choice : choices)
        choice.value += expectedNextValue(well, choice.piece, rows);
    return choices.empty() ? std::nullopt
                           : std::optional(std::ranges::max(choices, {}, &ScoredPlacement::value));
}

BotGameResult playBenchmark(int rows, Random random)
{
    Well well;
    BotGameResult game;
    while (const auto choice =
               bestDropWithLookahead(well, kinds.at(random.below(kinds.size())), rows)) {
        game.rowsCleared += countBits(well.lock(choice->piece));
        ++game.pieces;
    }
    return game;
}

} // namespace baibian::falling
