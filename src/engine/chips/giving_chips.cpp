#include "engine/chips/giving_chips.h"

#include "engine/chips/deduction.h"
#include "engine/chips/grid_placement.h"

#include <algorithm>
#include <deque>

namespace baibian::chips {
namespace {

/// Tells for each chip of a solution whether it is given.
using GivenFlags = std::deque<bool>;

std::optional<GridDraft> withChipsGiven(const Puzzle& puzzle, const PlacedChips& solution,
                                        const GivenFlags& isGiven)
{
    GridDraft draft = GridDraft::of(puzzle);
    for (std::size_t index = 0; index < solution.size(); ++index) {
        const auto& [chip, pose] = solution[index];
        if (isGiven[index] && !draft.addGivenChip(cellsUnder(puzzle.chip(chip), pose)))
            return std::nullopt;
    }
    return puzzleFrom(draft) ? std::optional(draft) : std::nullopt;
}

} // namespace

std::optional<GridDraft> withOneMoreGiven(const Puzzle& puzzle, const PlacedChips& solution)
{
    if (solution.empty())
        return std::nullopt;
    const PlacedChip largest = std::ranges::max(solution, {}, [&](const PlacedChip& placed) {
        return puzzle.chip(placed.chip).shape.cells().size();
    });
    return withChipsGiven(puzzle, {largest}, {true});
}

// The search has two parts. The first gives all chips but one, and takes back each that is not
// needed, which quickly finds a good choice. The second tries every smaller choice, the smallest
// first, for as long as the budget lasts.
std::optional<GridDraft> withGivensForLogic(const Puzzle& puzzle, const PlacedChips& solution,
                                            SearchBudget& budget)
{
    std::optional<GridDraft> best;
    const auto keepIfLogic = [&](const GivenFlags& isGiven) {
        const auto draft = withChipsGiven(puzzle, solution, isGiven);
        const bool isLogic = draft && explain(*puzzleFrom(*draft), budget).isComplete;
        if (isLogic)
            best = draft;
        return isLogic;
    };

    GivenFlags needed(solution.size(), true);
    for (std::size_t index = solution.size(); index-- > 0 && budget.check();) {
        needed[index] = false;
        // Only 26 chips can be given, so chips are taken back freely until one choice has worked.
        if (!keepIfLogic(needed) && best)
            needed[index] = true;
    }

    for (int count = 0; count < std::ranges::count(needed, true); ++count) {
        GivenFlags isGiven(solution.size());
        std::fill_n(isGiven.begin(), count, true);
        for (bool hasNext = true; hasNext; hasNext = std::ranges::prev_permutation(isGiven).found) {
            if (!budget.check() || keepIfLogic(isGiven))
                return best;
        }
    }
    return best;
}

} // namespace baibian::chips
