#pragma once

#include "engine/chips/placement_rules.h"
#include "engine/chips/table_layout.h"

#include <memory>
#include <optional>
#include <vector>

namespace baibian::chips {

enum class Fit {
    OffBoard, ///< The chip lies off the board.
    Placed,   ///< The chip has snapped into free room, and counts towards the solution.
    Misfit,   ///< The chip lies over the board, but is diagonal, overlaps another or sticks out.
};

struct ChipState {
    Pose pose;
    /// The point that the chip turns about. Snapping after a turn does not move it, so repeated
    /// turns cannot make the chip drift.
    Point pivot;
    Fit fit = Fit::OffBoard;

    bool operator==(const ChipState&) const = default;
};

struct Move {
    enum class Kind {
        Drop, ///< The chip was carried to `pose`.
        Turn, ///< The chip was turned or flipped in place, about `pose.centre`.
    };

    Kind kind = Kind::Drop;
    int chip = 0;
    Pose pose;

    bool operator==(const Move&) const = default;
};

/// Whether the move names a chip of this puzzle and a pose that the chip can take.
bool isPossible(const Puzzle& puzzle, const Move& move);

/// Where every chip of a puzzle lies. It is cheap to copy and safe to pass to another thread.
class Position {
public:
    /// Makes the starting position, with every chip in its place beside the board.
    explicit Position(const Puzzle& puzzle);
    /// Puts the given chips exactly at their poses, without snapping. If two overlap, only the
    /// first counts as placed.
    Position(const Puzzle& puzzle, const PlacedChips& lying);

    const Puzzle& puzzle() const { return m_shared->puzzle; }
    const TableLayout& layout() const { return m_shared->layout; }
    const ChipState& state(int chip) const { return m_states[chip]; }
    int chipCount() const { return puzzle().chipCount(); }
    /// Lists the chips in drawing order. The last one lies on top, and was moved most recently.
    const std::vector<int>& stack() const { return m_stack; }
    /// Lists the chips with the given fit, in drawing order.
    std::vector<int> chipsThatAre(Fit fit) const;
    bool isSolved() const;

    /// Lists the chips that have snapped into the board, in drawing order.
    PlacedChips placedChips() const;
    /// Returns where the chip would snap to if it were dropped in `pose`.
    std::optional<Pose> landing(int chip, const Pose& pose) const;

    /// Returns the best place in which the chip, turned as it lies, fits and covers the point.
    std::optional<Pose> landingOver(int chip, Point point) const;
    /// Whether the chip lies close to this place without fitting there.
    bool isMisfitNear(const PlacedChip& place) const;

    /// Returns the position after the move, or std::nullopt if the move is illegal or the puzzle is
    /// solved.
    std::optional<Position> after(const Move& move) const;
    Move moveHome(int chip) const { return {Move::Kind::Drop, chip, layout().homes[chip]}; }

private:
    struct SharedData {
        Puzzle puzzle;
        TableLayout layout;
    };

    PlacedChips land(int chip, const Pose& pose) const;
    Fit misfitOrOffBoard(const PlacedChip& placedChip) const;
    void put(const Move& move);

    std::shared_ptr<const SharedData> m_shared;
    std::vector<ChipState> m_states;
    std::vector<int> m_stack;
};

/// Returns where to draw a chip so that all of it is inside `view`. A chip left in the corner of a
/// large window stays reachable in a small one, and returns to its corner when the window grows.
Pose poseInView(const Position& position, int chip, const Box& view);

} // namespace baibian::chips
