#include "engine/falling/rule_set.h"

#include <algorithm>

namespace baibian::falling {
namespace {

using namespace std::chrono_literals;

// After n levels a row takes (0.8 - 0.007 n) ^ n seconds, down to a limit of twenty rows in a
// sixtieth of a second.
constexpr auto modernRowTimes = [] {
    std::array<Time, 19> times{};
    for (int level = 0; level < std::ssize(times); ++level) {
        double microseconds = 1e6;
        for (int factor = 0; factor < level; ++factor)
            microseconds *= 0.8 - 0.007 * level;
        times[level] = std::max(Time(static_cast<Time::rep>(microseconds)), 833us);
    }
    return times;
}();

constexpr auto classicRowTimes = [] {
    std::array<Time, 28> times{600ms};
    for (std::size_t level = 1; level < times.size(); ++level)
        times[level] = times[level - 1] * 92 / 100;
    return times;
}();

constexpr RuleSet classicRules{.name = "classic",
                               .rowTimes = classicRowTimes,
                               .lockDelay = 400ms,
                               .scoring = {.plain = {0, 10, 20, 30, 40}}};

constexpr RuleSet modernRules{.name = "modern",
                              .hasKicks = true,
                              .hasBag = true,
                              .hasHold = true,
                              .hasGhost = true,
                              .hasHardDrop = true,
                              .turnsBothWays = true,
                              .countsKeys = true,
                              .preview = 5,
                              .rowTimes = modernRowTimes,
                              .lockDelay = 500ms,
                              .lockResets = 15,
                              .topOut = TopOut::PieceLocksAboveTop,
                              .scoring = {.plain = {0, 100, 300, 500, 800},
                                          .miniSpin = {100, 200, 400},
                                          .spin = {400, 800, 1200, 1600},
                                          .perfectClear = {0, 800, 1200, 1800, 2000},
                                          .perfectClearBackToBack = 3200,
                                          .backToBackPercent = 150,
                                          .combo = 50,
                                          .softDrop = 1,
                                          .hardDrop = 2,
                                          .growsWithLevel = true,
                                          .hasBonuses = true}};

constexpr int deepestUndo = 1000;

constexpr std::array allModes{
    Mode{.id = ModeId::Classic, .name = "classic", .rules = classicRules, .levelsUp = true},
    Mode{.id = ModeId::Marathon,
         .name = "marathon",
         .rules = modernRules,
         .goal = 150,
         .highestStartLevel = 15,
         .levelsUp = true},
    Mode{.id = ModeId::Sprint, .name = "sprint", .rules = modernRules, .goal = 40, .isRace = true},
    Mode{.id = ModeId::Practice,
         .name = "practice",
         .rules = modernRules,
         .hasGravity = false,
         .undoDepth = deepestUndo},
    Mode{.id = ModeId::Dig, .name = "dig", .rules = modernRules, .isRace = true},
    Mode{.id = ModeId::Ultra, .name = "ultra", .rules = modernRules, .timeLimit = 2min},
    Mode{.id = ModeId::Versus, .name = "versus", .rules = modernRules, .highestStartLevel = 15},
    Mode{.id = ModeId::Puzzle,
         .name = "puzzle",
         .rules = modernRules,
         .hasGravity = false,
         .undoDepth = deepestUndo},
};

} // namespace

std::span<const Mode> modes()
{
    return allModes;
}

const Mode& modeOf(ModeId id)
{
    return allModes.at(static_cast<std::size_t>(id));
}

const Mode* modeNamed(std::string_view name)
{
    for (const Mode& mode : allModes) {
        if (mode.name == name)
            return &mode;
    }
    return nullptr;
}

} // namespace baibian::falling
