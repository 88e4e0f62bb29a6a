#include "engine/chips/figure_repair.h"

#include "engine/chips/notation.h"
#include "engine/chips/solutions.h"
#include "engine/core/random.h"

#include <algorithm>
#include <array>
#include <cmath>

// The repair is a relaxation. Each pair of chips that overlaps or nearly touches is moved together
// or apart by half the error each, and corners that nearly meet are pulled together, over and over
// until the errors vanish. The chips are only shifted, so they stay tangram chips. Contacts can
// contradict each other, so the result is accepted only if the solver fills it, and otherwise the
// repair starts again with another pulling distance.
namespace baibian::chips {
namespace {

// A deeper overlap than this is a mistake in the figure, and is not repaired.
constexpr double maxOverlap = 0.12;

// How far apart two convex polygons are along the normal that separates them best. The gap is
// negative if they overlap.
struct Separation {
    double gap = -maxSide;
    Point direction; ///< This unit vector points from the first polygon towards the second.
};

Separation separationOf(const Polygon& first, const Polygon& second)
{
    Separation best;
    const auto trySides = [&](const Polygon& own, const Polygon& other, double sign) {
        for (const Segment& side : segmentsOf(own)) {
            const auto depthOf = [&](Point corner) { return side.depthOf(corner); };
            const double gap = -depthOf(std::ranges::max(other, {}, depthOf));
            if (gap > best.gap)
                best = {gap, Point{side.along.y, -side.along.x} * sign};
        }
    };
    trySides(first, second, 1);
    trySides(second, first, -1);
    return best;
}

template <class Chips, class Visit>
void forEachPair(Chips& chips, Visit visit)
{
    for (std::size_t first = 0; first < chips.size(); ++first) {
        for (std::size_t second = first + 1; second < chips.size(); ++second)
            visit(chips[first], chips[second]);
    }
}

void shift(Polygon& polygon, Point by)
{
    for (Point& corner : polygon)
        corner = corner + by;
}

bool mayBeChips(const std::vector<Polygon>& polygons, const ChipSet& chipSet)
{
    const auto isChip = [](const Polygon& polygon) {
        return (polygon.size() == 3 || polygon.size() == 4) && std::abs(areaOf(polygon)) > 0.4
               && boundsOf({polygon}).width() < 3 && boundsOf({polygon}).height() < 3;
    };
    return polygons.size() == chipSet.chips().size() && std::ranges::all_of(polygons, isChip);
}

// Whether some corner comes close to another chip's side without lying on it.
bool hasNearMiss(const std::vector<Polygon>& chips)
{
    bool found = false;
    const auto check = [&](const Polygon& own, const Polygon& other) {
        for (const Segment& side : segmentsOf(own)) {
            for (const Point corner : other) {
                const double along =
                    std::clamp(dot(corner - side.from, side.along), 0.0, side.length());
                for (const Point near : {side.from + side.along * along, side.from}) {
                    const double miss = distance(corner, near);
                    found = found || (miss > touchTolerance / 20 && miss < 8 * touchTolerance);
                }
            }
        }
    };
    forEachPair(chips, [&](const Polygon& first, const Polygon& second) {
        check(first, second);
        check(second, first);
    });
    return found;
}

void relax(std::vector<Polygon>& chips, double pullDistance)
{
    const auto closeGap = [](Polygon& first, Polygon& second, Point gap) {
        shift(first, gap * 0.5);
        shift(second, gap * -0.5);
    };
    for (int round = 0; round < 150; ++round) {
        forEachPair(chips, [&](Polygon& first, Polygon& second) {
            for (const Point& corner : first) {
                for (const Point& other : second) {
                    if (distance(corner, other) < pullDistance)
                        closeGap(first, second, other - corner);
                }
            }
            if (const Separation apart = separationOf(first, second); apart.gap < pullDistance)
                closeGap(first, second, apart.direction * apart.gap);
        });
    }
}

Result<Puzzle, PuzzleError> unionOf(std::vector<Polygon> polygons, std::optional<Angle> turnStep,
                                    const SharedChipSet& chipSet)
{
    auto silhouette = Silhouette::fromPolygons(std::move(polygons), turnStep);
    return silhouette ? Puzzle::make(std::move(*silhouette), chipSet) : silhouette.error();
}

// Whether the puzzle can be solved, and can be read back from a save. The budget counts work and
// not time, so that every machine repairs a figure in the same way.
bool isPlayable(const Result<Puzzle, PuzzleError>& puzzle)
{
    SearchBudget budget([polls = 2000]() mutable { return --polls < 0; });
    return puzzle && parsePuzzle(puzzleText(*puzzle)) && findSolution(*puzzle, budget);
}

} // namespace

Result<Puzzle, PuzzleError> tangramFromPolygons(const std::vector<Polygon>& polygons,
                                                std::optional<Angle> turnStep,
                                                const SharedChipSet& chipSet)
{
    auto original = unionOf(polygons, turnStep, chipSet);
    const bool hasOtherError = !original && original.error().kind != PuzzleError::Kind::Overlap
                               && original.error().kind != PuzzleError::Kind::FigureArea;
    if (hasOtherError || !mayBeChips(polygons, *chipSet))
        return original;
    std::vector<Polygon> chips = polygons;
    double area = 0;
    for (Polygon& chip : chips) {
        if (areaOf(chip) < 0)
            std::ranges::reverse(chip);
        area += areaOf(chip);
    }
    double leastGap = 0;
    forEachPair(chips, [&](const Polygon& first, const Polygon& second) {
        leastGap = std::min(leastGap, separationOf(first, second).gap);
    });
    if (leastGap < -maxOverlap || std::abs(area - chipSet->area()) > 10 * touchTolerance
        || (original && (!hasNearMiss(chips) || isPlayable(original))))
        return original;

    Random random(1);
    constexpr std::array pullDistances{0.035, 0.012, 0.07, 0.0};
    for (std::size_t attempt = 0; attempt < 6 * pullDistances.size(); ++attempt) {
        std::vector<Polygon> moved = chips;
        for (Polygon& chip : moved) {
            if (attempt >= pullDistances.size())
                shift(chip, Point{random.below(41) - 20.0, random.below(41) - 20.0} * 0.001);
        }
        relax(moved, pullDistances.at(attempt % pullDistances.size()));
        // The figure is stored as its outline, so that must be readable too.
        if (auto repaired = unionOf(moved, turnStep, chipSet);
            isPlayable(repaired)
            && isPlayable(
                unionOf(repaired->silhouette().polygons(), repaired->turnStep(), chipSet)))
            return repaired;
    }
    return original;
}

} // namespace baibian::chips
