#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <span>
#include <string_view>

// Everything in which the classic and the modern game differ is a value in here.

namespace baibian::falling {

using Time = std::chrono::microseconds;

struct Scoring {
    using ByRows = std::array<int, 5>;

    ByRows plain{};
    ByRows miniSpin{};
    ByRows spin{};
    ByRows perfectClear{}; ///< On top of the others.
    int perfectClearBackToBack = 0;
    int backToBackPercent = 100;
    int combo = 0;
    int softDrop = 0; ///< For each row, as is the next.
    int hardDrop = 0;
    bool growsWithLevel = false;
    bool hasBonuses = false; ///< Spins, chains and perfect clears are noticed at all.
};

/// Besides a new piece that has no room, what ends the game.
enum class TopOut { StackReachesTop, PieceLocksAboveTop };

struct RuleSet {
    std::string_view name;
    bool hasKicks = false;
    bool hasBag = false;
    bool hasHold = false;
    bool hasGhost = false;
    bool hasHardDrop = false;
    bool turnsBothWays = false;
    int preview = 1;
    std::span<const Time> rowTimes; ///< By level. The last holds from there on.
    Time lockDelay{};
    std::optional<int> lockResets; ///< Without a number, moving never restarts the delay.
    TopOut topOut = TopOut::StackReachesTop;
    Scoring scoring;
};

struct Mode {
    std::string_view name;
    const RuleSet& rules;
    std::optional<int> goal; ///< In rows.
    int highestStartLevel = 1;
    bool levelsUp = false;
    bool hasGravity = true;
    bool isRace = false; ///< The time counts, and not the score.
    int undoDepth = 0;
};

inline constexpr int rowsPerLevel = 10;

/// Classic, Marathon, Sprint and Practice.
std::span<const Mode> modes();
/// Null if there is none.
const Mode* modeNamed(std::string_view name);

} // namespace baibian::falling
