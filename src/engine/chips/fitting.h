#pragma once

#include "engine/chips/puzzle.h"
#include "engine/core/budget.h"

#include <functional>
#include <optional>

namespace baibian::chips {

/// A chip, and where it lies.
struct Seat {
    int chip = 0;
    Pose pose;

    bool operator==(const Seat&) const = default;
};

using Seats = std::vector<Seat>;

enum class Counting {
    All,
    Distinct, ///< Turned and mirrored copies of a whole solution count once.
};

/// A count stops here, where doubles and JSON still hold every whole number.
inline constexpr std::uint64_t mostSolutions = std::uint64_t{1} << 53;

/// All that differs between playing on a grid and on a silhouette.
class Fitting {
public:
    /// Given some seats, it finds those of the other chips, in a good order to fill them. A kept
    /// chip that lies a little off its place is among them. It has nothing if there are none, or if
    /// the budget is spent.
    using Completer = std::function<std::optional<Seats>(const Seats& kept, Budget& budget)>;

    static const Fitting& of(const Puzzle& puzzle);
    virtual ~Fitting() = default;

    /// Where the chip comes to lie among the others if it is let go, and then those of them that
    /// shift as it does. Empty unless it fits there.
    virtual Seats land(const Puzzle& puzzle, const Seats& others, const Seat& seat) const = 0;
    /// Just as it lies.
    virtual bool fits(const Puzzle& puzzle, const Seats& others, const Seat& seat) const = 0;
    /// Or else it was put down beside the puzzle.
    virtual bool liesOver(const Puzzle& puzzle, const Seat& seat) const = 0;
    /// How far an arrow key carries a chip, and where it is then shown.
    virtual double keyStep(bool fine) const = 0;
    virtual Pose steadied(const Chip& chip, const Pose& pose) const = 0;

    /// It may be asked many times, for as long as the puzzle lives.
    virtual Completer completer(const Puzzle& puzzle) const = 0;
    /// A lower bound if the budget is spent. Chips of one kind are interchangeable.
    virtual std::uint64_t count(const Puzzle& puzzle, Counting counting, Budget& budget) const = 0;
};

/// Hands out the chips that have no seat yet.
class LooseChips {
public:
    LooseChips(const Puzzle& puzzle, const Seats& kept);

    /// How many there are of each kind.
    std::vector<int> stock() const;
    int take(int kind);

private:
    std::vector<std::vector<int>> m_byKind;
};

} // namespace baibian::chips
