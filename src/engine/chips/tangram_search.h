#pragma once

#include "engine/chips/fitting.h"

namespace baibian::chips {

/// Clockwise, even if the chip is mirrored.
Walls wallsOf(const Puzzle& puzzle, const Seat& seat);
/// What is left of the silhouette.
Region regionAround(const Puzzle& puzzle, const Seats& seats);

/// Fills a silhouette from its outline alone.
///
/// Of what is still uncovered, take the corner that lies farthest in one direction. Some chip must
/// have a corner there and a side along the wall that leaves it. So every solution is reached, and
/// reached once, however its chips have slid along each other.
class TangramSearch {
public:
    /// It gets the seats of the chips that were not kept, and returns whether to go on.
    using Visitor = std::function<bool(const Seats&)>;

    explicit TangramSearch(const Puzzle& puzzle);

    void run(const Seats& kept, Budget& budget, const Visitor& visit) const;
    std::vector<Seats> all(Budget& budget) const;

private:
    /// A chip in one of its different orientations, with one of its corners at (0, 0).
    struct Option {
        int kind;
        Pose pose;
        Walls walls; ///< From that corner on.
    };
    struct Walk;

    bool extend(const Region& region, Walk& walk) const;

    const Puzzle& m_puzzle;
    std::vector<Option> m_options;
};

} // namespace baibian::chips
