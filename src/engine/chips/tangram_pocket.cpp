#include "engine/chips/tangram_pocket.h"

#include "engine/chips/tangram_search.h"

#include <algorithm>

namespace baibian::chips {

std::optional<DeadEndReason> findTangramPocket(const Puzzle& puzzle, const PlacedChips& placed)
{
    std::vector<double> sums{0};
    for (int chip = 0; chip < puzzle.chipCount(); ++chip) {
        if (std::ranges::count(placed, chip, &PlacedChip::chip) > 0)
            continue;
        for (const double sum : std::vector(sums))
            sums.push_back(sum + areaOfAll(puzzle.chip(chip).outline));
    }

    Outline parts = traceOutline(regionAround(puzzle, placed));
    std::ranges::sort(parts, {}, areaOf);
    for (const Polygon& part : parts) {
        // A part that surrounds a hole is skipped, since its polygon includes the hole's area.
        const bool hasHole = std::ranges::any_of(parts, [&](const Polygon& other) {
            return areaOf(other) < 0 && Region({part}).coverAt((other[0] + other[1]) * 0.5) == 1;
        });
        const bool addsUp = std::ranges::any_of(
            sums, [&](double sum) { return std::abs(sum - areaOf(part)) < 10 * touchTolerance; });
        if (areaOf(part) > 0 && !hasHole && !addsUp)
            return DeadEndReason{.kind = DeadEndReason::Kind::Pocket, .corners = part};
    }
    return std::nullopt;
}

} // namespace baibian::chips
