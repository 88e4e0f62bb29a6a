#pragma once

#include "engine/chips/puzzle.h"
#include "engine/core/search_budget.h"

#include <functional>
#include <optional>

namespace baibian::chips {

/// A chip's index, and the pose in which it lies.
struct PlacedChip {
    int chip = 0;
    Pose pose;

    bool operator==(const PlacedChip&) const = default;
};

using PlacedChips = std::vector<PlacedChip>;

enum class Counting {
    All,
    Distinct, ///< Turned and mirrored copies of a whole solution count once.
};

/// Counting stops at this number, the largest up to which doubles and JSON hold every integer.
inline constexpr std::uint64_t mostSolutions = std::uint64_t{1} << 53;

/// The rules for snapping, fitting and solving that differ between grid puzzles and tangrams.
class PlacementRules {
public:
    /// Finds where the remaining chips go, given the chips that are kept, in a good order to place
    /// them. The result also moves any kept chip that lies slightly off its place. It is
    /// std::nullopt if there is no solution or the budget runs out.
    using Completer =
        std::function<std::optional<PlacedChips>(const PlacedChips& kept, SearchBudget& budget)>;

    static const PlacementRules& of(const Puzzle& puzzle);
    virtual ~PlacementRules() = default;

    /// Returns where the chip snaps to when it is dropped among `others`, followed by any of them
    /// that it pushes. The result is empty if the chip does not fit.
    virtual PlacedChips land(const Puzzle& puzzle, const PlacedChips& others,
                             const PlacedChip& placedChip) const = 0;
    /// Whether the chip fits exactly where it lies, without snapping.
    virtual bool fits(const Puzzle& puzzle, const PlacedChips& others,
                      const PlacedChip& placedChip) const = 0;
    /// Whether the chip lies over the board, as opposed to beside it.
    virtual bool liesOver(const Puzzle& puzzle, const PlacedChip& placedChip) const = 0;
    /// Returns how far one press of an arrow key moves a chip, in board units.
    virtual double keyStep(bool fine) const = 0;
    /// Returns the pose in which to show a chip that the arrow keys are moving.
    virtual Pose alignedPose(const Chip& chip, const Pose& pose) const = 0;

    /// Returns a solver for the puzzle that can be called many times, for as long as the puzzle
    /// exists.
    virtual Completer completer(const Puzzle& puzzle) const = 0;
    /// Counts the solutions, treating chips of one kind as interchangeable. If the budget runs out,
    /// the result is a lower bound.
    virtual std::uint64_t count(const Puzzle& puzzle, Counting counting,
                                SearchBudget& budget) const = 0;
};

/// The chips that are not yet on the board, which a search takes by kind.
class UnplacedChips {
public:
    UnplacedChips(const Puzzle& puzzle, const PlacedChips& kept);

    /// Returns how many unplaced chips there are of each kind.
    std::vector<int> stock() const;
    int take(int kind);

private:
    std::vector<std::vector<int>> m_byKind;
};

} // namespace baibian::chips
