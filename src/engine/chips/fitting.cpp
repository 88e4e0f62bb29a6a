#include "engine/chips/fitting.h"

#include "engine/chips/grid_fit.h"
#include "engine/chips/tangram_fit.h"

#include <algorithm>

namespace baibian::chips {

const Fitting& Fitting::of(const Puzzle& puzzle)
{
    return puzzle.isTangram() ? tangramFitting() : gridFitting();
}

LooseChips::LooseChips(const Puzzle& puzzle, const Seats& kept)
    : m_byKind(puzzle.chipSet().kinds().size())
{
    for (int chip = puzzle.chipCount() - 1; chip >= 0; --chip) {
        if (std::ranges::find(kept, chip, &Seat::chip) == kept.end())
            m_byKind[puzzle.chip(chip).kind].push_back(chip);
    }
}

std::vector<int> LooseChips::stock() const
{
    std::vector<int> counts(m_byKind.size());
    std::ranges::transform(m_byKind, counts.begin(),
                           [](const auto& chips) { return static_cast<int>(chips.size()); });
    return counts;
}

int LooseChips::take(int kind)
{
    const int chip = m_byKind[kind].back();
    m_byKind[kind].pop_back();
    return chip;
}

} // namespace baibian::chips
