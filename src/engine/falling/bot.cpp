#include "engine/falling/bot.h"

#include "engine/falling/movement.h"

#include "engine/core/bits.h"
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <span>
#include <utility>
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

// From the top down, since a hole is known by what lies above it.
void addSurfaceAndHoles(const Well& well, Features& features)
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

// From the floor up, since a shaft's depth and a hole's cover are counted from below.
void addTransitionsAndWells(const Well& well, int rows, Features& features)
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
        for (int down = y; shafts != 0; shafts &= --down < 0 ? 0 : ~well.row(down))
            features.wells += countBits(shafts);
        hasGapBelow |= ~row;
        below = row;
    }
    features.rowTransitions += 2 * (rows - well.height());
    features.columnTransitions += countBits(below);
}

template <class Visit>
void forEachDrop(const Well& well, Kind kind, int rows, Visit visit)
{
    for (int turns = 0; turns < 4; ++turns) {
        const Piece above{kind, turns, 0, wellRows - 4};
        if (above.canonical().turns != turns)
            continue;
        const Shape& shape = above.shape();
        for (int left = 0; left + shape.width <= wellWidth; ++left) {
            const Piece landed = dropped(well, above.moved(left - shape.left, 0));
            if (landed.y + shape.bottom + shape.height <= rows)
                visit(Choice{landed, worthOf(featuresAfter(well, landed, rows))});
        }
    }
}

// Of the best drop of the next piece, on average over its kinds.
double prospectOf(Well well, const Piece& piece, int rows)
{
    constexpr double worthOfNoRoom = -1000;
    well.lock(piece);
    double sum = 0;
    for (const Kind next : kinds) {
        double best = worthOfNoRoom;
        forEachDrop(well, next, rows,
                    [&](const Choice& choice) { best = std::max(best, choice.worth); });
        sum += best;
    }
    return sum / kinds.size();
}

} // namespace

Features featuresAfter(Well well, const Piece& piece, int rows)
{
    const Shape& shape = piece.shape();
    const unsigned cleared = well.lock(piece);
    Features features{.landingHeight = piece.bottom() + (shape.height - 1) / 2.0};
    for (int row = 0; row < shape.height; ++row) {
        if (((cleared >> row) & 1) != 0)
            features.erodedCells += countBits(cleared) * countBits(shape.rows[row]);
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
    std::vector<Choice> choices;
    choices.reserve(4 * wellWidth);
    forEachDrop(well, kind, rows, [&](const Choice& choice) { choices.push_back(choice); });
    if (choices.empty())
        return std::nullopt;

    // Looking ahead costs twenty times as much, and games are lost only near the top.
    const bool isInDanger = rows - well.height() <= 3;
    const std::size_t count = std::min<std::size_t>(choices.size(), isInDanger ? 3 : 1);
    const std::span few(choices.data(), count);
    std::ranges::partial_sort(choices, choices.begin() + std::ssize(few), std::greater(),
                              &Choice::worth);
    Choice best = few.front();
    for (double most = std::numeric_limits<double>::lowest(); const Choice& choice : few) {
        const double worth = choice.worth + (count > 1 ? prospectOf(well, choice.piece, rows) : 0);
        if (worth > std::exchange(most, std::max(most, worth)))
            best = choice;
    }
    return best;
}

BotGame playBenchmark(int rows, Random random)
{
    Well well;
    BotGame game;
    while (const auto choice = bestDrop(well, kinds.at(random.below(kinds.size())), rows)) {
        game.rowsCleared += countBits(well.lock(choice->piece));
        ++game.pieces;
    }
    return game;
}

} // namespace baibian::falling
