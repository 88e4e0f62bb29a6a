#pragma once

#include "engine/falling/position.h"

namespace baibian::falling {

inline constexpr int roundsToWin = 3;
inline constexpr int highestComputerLevel = 6;
inline constexpr int largestHandicap = 3;

/// The player's own well is on the left. Only Versus has a rival's.
enum class Side { Own, Rival };
inline constexpr std::array sides{Side::Own, Side::Rival};

constexpr std::size_t indexOf(Side side)
{
    return static_cast<std::size_t>(side);
}

constexpr Side opponentOf(Side side)
{
    return side == Side::Own ? Side::Rival : Side::Own;
}

/// Who plays a match, and on what terms.
struct VersusSettings {
    int computerLevel = 1; ///< It is 0 if the rival is a person.
    int handicap = 0;      ///< A positive number burdens the rival, and a negative one the player.

    /// Returns how many steps of the handicap this side bears. For each, it begins a round with
    /// three grey rows, its pieces fall two levels faster, and its attacks are one row smaller.
    int handicapStepsOf(Side side) const
    {
        return std::max(0, side == Side::Rival ? handicap : -handicap);
    }

    bool operator==(const VersusSettings&) const = default;
};

/// One step of a game: a piece that locks in one of the wells, or a change that time brings.
struct GameStep {
    enum class Kind { Lock, TimeUp, NextRound };

    GameStep(const Move& locked, Side inWell = Side::Own) : side(inWell), move(locked) {}
    GameStep(Kind ofKind) : kind(ofKind) {}
    bool operator==(const GameStep&) const = default;

    Kind kind = Kind::Lock;
    Side side = Side::Own;
    Move move;
};

/// The state of a whole game: the player's well, and in Versus the rival's well and the score.
struct GameState {
    struct Match {
        Position rival;
        VersusSettings terms;
        std::uint64_t seed = 0; ///< The pieces of every round follow from this seed.
        std::array<int, 2> wins{};
    };

    GameState(Position position) : own(std::move(position)) {}
    static GameState newMatch(std::uint64_t seed, const VersusSettings& terms);
    static GameState newDig(std::uint64_t seed, int rows);

    const Mode& mode() const { return *own.mode; }
    const Position& position(Side side) const;
    /// Lists the sides that have a well.
    std::span<const Side> sidesInPlay() const { return std::span(sides).first(match ? 2 : 1); }
    /// Returns who has won the round of Versus that is showing, if it is over.
    std::optional<Side> roundWinner() const;
    bool isFinished() const;
    /// Whether the player has reached the goal, or has won the match.
    bool isWon() const;

    /// Returns the beginning of the game that this seed gives.
    GameState restarted() const;
    /// Returns the state after the move, or std::nullopt if that is not legal.
    std::optional<GameState> after(const GameStep& move) const;

    Position own;
    std::optional<Match> match;
};

/// Returns the position as a game of Practice with the same stack and pieces, or std::nullopt if
/// its current piece has no room.
std::optional<Position> asPractice(const Position& position);

} // namespace baibian::falling
