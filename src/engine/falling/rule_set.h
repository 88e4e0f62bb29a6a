#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <span>
#include <string_view>

// Every difference between the classic and the modern rules is a value in this file.

namespace baibian::falling {

using Time = std::chrono::microseconds;

struct Scoring {
    using ByRows = std::array<int, 5>;

    ByRows plain{};
    ByRows miniSpin{};
    ByRows spin{};
    ByRows perfectClear{}; ///< These points are added to those for the rows.
    int perfectClearBackToBack = 0;
    int backToBackPercent = 100;
    int combo = 0;
    int softDrop = 0; ///< Soft and hard drops earn these points for each row.
    int hardDrop = 0;
    bool growsWithLevel = false;
    bool hasBonuses = false; ///< It is true if spins, combos and perfect clears count at all.
};

/// What ends the game, besides a new piece having no room.
enum class TopOut { StackReachesTop, PieceLocksAboveTop };

struct RuleSet {
    std::string_view name;
    bool hasKicks = false;
    bool hasBag = false;
    bool hasHold = false;
    bool hasGhost = false;
    bool hasHardDrop = false;
    bool turnsBothWays = false;
    bool countsKeys = false;
    int preview = 1;
    /// This is the time to fall one row at each level. The last entry also applies to higher
    /// levels.
    std::span<const Time> rowTimes;
    Time lockDelay{};
    /// Moving restarts the lock delay at most this many times, or never if it is empty.
    std::optional<int> lockResets;
    TopOut topOut = TopOut::StackReachesTop;
    Scoring scoring;
};

enum class ModeId { Classic, Marathon, Sprint, Practice, Dig, Ultra, Versus, Puzzle };

struct Mode {
    ModeId id;
    std::string_view name;
    const RuleSet& rules;
    std::optional<int> goal; ///< The game is won after clearing this many rows.
    int highestStartLevel = 1;
    bool levelsUp = false;
    bool hasGravity = true;
    bool isRace = false; ///< In a race, the result is the time and not the score.
    int undoDepth = 0;
    std::optional<std::chrono::milliseconds> timeLimit;
};

inline constexpr int rowsPerLevel = 10;

/// Lists the modes in the order of ModeId.
std::span<const Mode> modes();
const Mode& modeOf(ModeId id);
/// Returns the mode with this name, or null if there is none.
const Mode* modeNamed(std::string_view name);

} // namespace baibian::falling
