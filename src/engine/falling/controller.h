#pragma once

#include "engine/falling/flight.h"

#include <utility>
#include <vector>

namespace baibian::falling {

enum class Control { Left, Right, SoftDrop, HardDrop, Turn, TurnBack, Hold };
inline constexpr std::array controls{Control::Left,     Control::Right, Control::SoftDrop,
                                     Control::HardDrop, Control::Turn,  Control::TurnBack,
                                     Control::Hold};

bool hasControl(const RuleSet& rules, Control control);

inline constexpr std::chrono::milliseconds tickTime{1};

/// How many ticks to run after this much time on the wall. A stall counts as one frame, so that it
/// doesn't drop pieces on the player.
int ticksFor(std::chrono::milliseconds elapsed);

/// How held keys act.
struct Handling {
    static constexpr int instant = 0;
    static constexpr int off = -1;

    int delayMs = 167;
    int repeatMs = 33;       ///< Or instant, or off.
    int softDropFactor = 20; ///< Times gravity, or instant.
};

/// Rows on their way out. It is only a picture: the next piece is in play already.
struct Clearing {
    static constexpr int ticks = 260;

    Stack stack; ///< With the full rows still in it.
    int ticksDone = 0;
};

/// Runs a game in fixed steps. The same position, keys and ticks always give the same game.
class Controller {
public:
    /// With `flight`, the present piece goes on from there.
    explicit Controller(const Position& position, const std::optional<Flight>& flight = {});

    /// A press acts at once, however soon the release follows.
    void press(Control control);
    void release(Control control);
    void releaseAll();
    void tick();
    void setHandling(const Handling& handling) { m_handling = handling; }

    /// As it was when the present piece appeared.
    const Position& position() const { return m_position; }
    const Flight& flight() const { return m_flight; }
    const std::optional<Clearing>& clearing() const { return m_clearing; }
    bool isDown(Control control) const { return m_isDown[static_cast<std::size_t>(control)]; }
    /// Ticks would change nothing.
    bool isIdle() const;
    /// One for each piece that has locked since the last call.
    std::vector<Move> takeMoves() { return std::exchange(m_moves, {}); }

private:
    void act(Control control);
    void beginShift(int direction);
    void repeatShift();
    void commitIfLocked();

    Position m_position;
    Flight m_flight;
    std::optional<Clearing> m_clearing;
    std::vector<Move> m_moves;

    Handling m_handling;
    std::array<bool, controls.size()> m_isDown{};
    int m_direction = 0;
    int m_ticksToShift = 0;
};

} // namespace baibian::falling
