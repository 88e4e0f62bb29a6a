#pragma once

#include "engine/chips/fitting.h"
#include "engine/chips/layout.h"

#include <memory>
#include <optional>
#include <vector>

namespace baibian::chips {

enum class Fit {
    Aside,  ///< Off the board.
    Seated, ///< Snapped into free room. Only these chips count.
    Misfit, ///< Over the board, but diagonal, overlapping or sticking out.
};

struct ChipState {
    Pose pose;
    /// What it turns about. Snapping after a turn leaves this alone, so turns can't walk it away.
    Point pivot;
    Fit fit = Fit::Aside;

    bool operator==(const ChipState&) const = default;
};

struct Move {
    enum class Kind {
        Drop, ///< The chip was carried to `pose`.
        Turn, ///< It was turned or flipped where it lay; `pose.centre` is its pivot.
    };

    Kind kind = Kind::Drop;
    int chip = 0;
    Pose pose;

    bool operator==(const Move&) const = default;
};

/// Whether the puzzle has such a chip, and that chip such a pose.
bool isPossible(const Puzzle& puzzle, const Move& move);

/// Where every chip of a puzzle lies. A value: cheap to copy, and safe to hand to another thread.
class Position {
public:
    /// All chips at home.
    explicit Position(const Puzzle& puzzle);
    /// These chips exactly where they lie, unsnapped. Of two that overlap, the first is seated.
    Position(const Puzzle& puzzle, const Seats& lying);

    const Puzzle& puzzle() const { return m_setting->puzzle; }
    const Layout& layout() const { return m_setting->layout; }
    const ChipState& state(int chip) const { return m_states[chip]; }
    int chipCount() const { return puzzle().chipCount(); }
    /// The chips from the bottom to the top, which is the one moved last.
    const std::vector<int>& stack() const { return m_stack; }
    /// In the order of stack().
    std::vector<int> chipsThatAre(Fit fit) const;
    bool isSolved() const;

    /// In the order of stack(), too.
    Seats seats() const;
    /// Where the chip would snap to if it were let go in `pose`.
    std::optional<Pose> landing(int chip, const Pose& pose) const;

    /// Nothing for an illegal move. A solved position has no legal moves.
    std::optional<Position> after(const Move& move) const;
    Move moveHome(int chip) const { return {Move::Kind::Drop, chip, layout().homes[chip]}; }

private:
    struct Setting {
        Puzzle puzzle;
        Layout layout;
    };

    Seats land(int chip, const Pose& pose) const;
    Fit misfitOrAside(const Seat& seat) const;
    void put(const Move& move);

    std::shared_ptr<const Setting> m_setting;
    std::vector<ChipState> m_states;
    std::vector<int> m_stack;
};

/// Where to show a chip so that all of it is in `view`. A chip left in the corner of a large window
/// stays in reach in a small one, and returns to its corner when the window grows.
Pose poseInView(const Position& position, int chip, const Box& view);

} // namespace baibian::chips
