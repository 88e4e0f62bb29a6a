#pragma once

#include "engine/chips/placement_rules.h"

namespace baibian::chips {

/// Returns the sides of a placed chip in clockwise order, even if the chip is mirrored.
Segments segmentsOf(const Puzzle& puzzle, const PlacedChip& placedChip);
/// Returns the part of the silhouette that the placed chips leave uncovered.
Region regionAround(const Puzzle& puzzle, const PlacedChips& placedChips);

/// Finds the solutions of a tangram from its outline alone, by backtracking.
///
/// Each step takes the corner of the uncovered region that lies farthest in one fixed direction.
/// That corner is convex, so in any solution exactly one chip has a corner there and a side along
/// the boundary segment that leaves it. Trying every such chip therefore reaches every solution
/// exactly once, even where chips meet in the middle of each other's sides.
class TangramSearch {
public:
    /// Receives the places of the chips that were not kept, and returns whether to keep searching.
    using Visitor = std::function<bool(const PlacedChips&)>;

    explicit TangramSearch(const Puzzle& puzzle);

    void run(const PlacedChips& kept, SearchBudget& budget, const Visitor& visit) const;
    std::vector<PlacedChips> all(SearchBudget& budget) const;

private:
    /// A chip in one of its different orientations, with one of its corners at (0, 0).
    struct CornerPlacement {
        int kind;
        Pose pose;
        Segments segments; ///< The sides are listed from the corner at (0, 0).
    };
    struct SearchState;

    bool extend(const Region& region, SearchState& state) const;

    const Puzzle& m_puzzle;
    std::vector<CornerPlacement> m_options;
};

} // namespace baibian::chips
