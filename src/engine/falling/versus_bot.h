#pragma once

#include "engine/falling/autopilot.h"

namespace baibian::falling {

/// The computer as an opponent in Versus, at one of its levels.
class VersusBot {
public:
    /// Levels go from 1 to highestComputerLevel.
    explicit VersusBot(int level);

    std::chrono::milliseconds pieceTime() const;
    /// Returns the key settings that the computer plays with.
    static KeyRepeatTiming handling() { return {.softDropFactor = KeyRepeatTiming::instant}; }
    /// Chooses the next move from what a player would see. The same position gives the same move.
    RankedPlacements choose(const Position& position) const;

private:
    int m_level;
};

/// Plays one round between two levels of the computer, with keys and in the game's own time. It
/// returns the winner, or std::nullopt if nobody has won within `timeLimit`.
std::optional<Side> playRound(std::uint64_t seed, std::array<int, 2> levels,
                              std::chrono::milliseconds timeLimit);

/// Lets the computer play this many pieces without being attacked, and returns its well.
Position playAlone(std::uint64_t seed, int level, int pieces);

} // namespace baibian::falling
