#include "engine/chips/difficulty.h"

#include "engine/chips/deduction.h"
#include "engine/chips/solutions.h"

#include <algorithm>

namespace baibian::chips {
namespace {

// These limits split the bundled levels into four groups. They are not measured with players.
constexpr std::array innerEdgeLimits{9.0, 16.0, 20.0};
constexpr std::array effortLimits{12.0, 25.0, 45.0};

// Returns Easy for a value below the first limit, and one grade more for each limit it reaches.
Grade gradeByLimits(double value, const std::array<double, 3>& limits)
{
    return grades.at(std::ranges::upper_bound(limits, value) - limits.begin());
}

double perimeterOf(const Outline& outline)
{
    double length = 0;
    for (const Polygon& polygon : outline) {
        for (const Segment& side : segmentsOf(polygon))
            length += side.length();
    }
    return length;
}

Grade difficultyOfTangram(const Puzzle& puzzle)
{
    double innerEdgeLength = -perimeterOf(puzzle.silhouette().outline());
    for (const Chip& chip : puzzle.chipSet().chips())
        innerEdgeLength += perimeterOf(chip.outline);
    return gradeByLimits(innerEdgeLength, innerEdgeLimits);
}

} // namespace

std::optional<Grade> difficultyOf(const Puzzle& puzzle, SearchBudget& budget)
{
    if (puzzle.isTangram())
        return difficultyOfTangram(puzzle);
    if (const ForcedStepChain explanation = explain(puzzle, budget); explanation.isComplete)
        return gradeByLimits(explanation.effort(), effortLimits);
    const auto grade = gradeFor(countSolutions(puzzle, Counting::All, budget), puzzle.chipSet());
    return budget.isSpent() && grade != Grade::Easy ? std::nullopt : grade;
}

} // namespace baibian::chips
