#pragma once

#include "engine/falling/active_piece.h"

#include <utility>
#include <vector>

namespace baibian::falling {

enum class Control { Left, Right, SoftDrop, HardDrop, Turn, TurnBack, Hold, HalfTurn };
inline constexpr std::array controls{Control::Left,     Control::Right,   Control::SoftDrop,
                                     Control::HardDrop, Control::Turn,    Control::TurnBack,
                                     Control::Hold,     Control::HalfTurn};

bool hasControl(const RuleSet& rules, Control control);

inline constexpr std::chrono::milliseconds tickTime{1};

/// Returns how many ticks to run for this much real time. A long stall counts as one frame, so that
/// pieces do not suddenly drop.
int ticksFor(std::chrono::milliseconds elapsed);

/// The player's settings for how held keys repeat.
struct KeyRepeatTiming {
    static constexpr int instant = 0;
    static constexpr int off = -1;

    int delayMs = 167;
    int repeatMs = 33;       ///< It may also be `instant` or `off`.
    int softDropFactor = 20; ///< A soft drop is this many times as fast as gravity, or `instant`.
};

/// After a clear, gravity waits for this many ticks. The next piece can already be steered.
inline constexpr int ticksAfterClear = 260;

/// Applies key presses and gravity to a game, in fixed time steps. The same position, keys and
/// ticks always give the same game.
class InputController {
public:
    /// If `activePiece` is given, the current piece continues from that state.
    explicit InputController(const Position& position,
                             const std::optional<ActivePiece>& activePiece = {});

    /// A press takes effect at once, however soon the release follows.
    void press(Control control);
    /// Presses a key that has been down for this many ticks, which count towards its delay.
    void pressHeld(Control control, int heldTicks);
    void release(Control control);
    void releaseAll();
    void tick();
    void setHandling(const KeyRepeatTiming& handling) { m_handling = handling; }

    /// Replaces the attacks that wait for this well, after an opponent's move has changed them.
    void setWaitingAttacks(const std::vector<int>& attacks) { m_position.waitingAttacks = attacks; }

    /// Returns the game as it was when the current piece appeared.
    const Position& position() const { return m_position; }
    const ActivePiece& activePiece() const { return m_activePiece; }
    bool isPausingAfterClear() const { return m_ticksToGravity > 0; }
    bool isDown(Control control) const { return m_isDown[static_cast<std::size_t>(control)]; }
    /// Whether ticking would change nothing, so that the timer can stop.
    bool isIdle() const;
    /// Returns a move for each piece that has locked since the last call.
    std::vector<Move> takeMoves() { return std::exchange(m_moves, {}); }

private:
    void countKey(Control control);
    void act(Control control);
    void beginShift(int direction);
    void repeatShift();
    void commitIfLocked();
    bool isFinesseFault() const;

    Position m_position;
    ActivePiece m_activePiece;
    int m_ticksToGravity = 0;
    std::vector<Move> m_moves;

    KeyRepeatTiming m_handling;
    std::array<bool, controls.size()> m_isDown{};
    int m_direction = 0;
    int m_ticksToShift = 0;
};

} // namespace baibian::falling
