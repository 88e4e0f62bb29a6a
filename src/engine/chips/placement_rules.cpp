#include "engine/chips/placement_rules.h"

#include "engine/chips/grid_placement.h"
#include "engine/chips/tangram_placement.h"

#include <algorithm>

namespace baibian::chips {

const PlacementRules& PlacementRules::of(const Puzzle& puzzle)
{
    return puzzle.isTangram() ? tangramPlacementRules() : gridPlacementRules();
}

UnplacedChips::UnplacedChips(const Puzzle& puzzle, const PlacedChips& kept)
    : m_byKind(puzzle.chipSet().kinds().size())
{
    for (int chip = puzzle.chipCount() - 1; chip >= 0; --chip) {
        if (std::ranges::find(kept, chip, &PlacedChip::chip) == kept.end())
            m_byKind[puzzle.chip(chip).kind].push_back(chip);
    }
}

std::vector<int> UnplacedChips::stock() const
{
    std::vector<int> counts(m_byKind.size());
    std::ranges::transform(m_byKind, counts.begin(),
                           [](const auto& chips) { return static_cast<int>(chips.size()); });
    return counts;
}

int UnplacedChips::take(int kind)
{
    const int chip = m_byKind[kind].back();
    m_byKind[kind].pop_back();
    return chip;
}

} // namespace baibian::chips
