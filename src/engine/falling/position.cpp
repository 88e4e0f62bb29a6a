#include "engine/falling/position.h"

#include "engine/core/random.h"
#include "engine/falling/movement.h"

#include <algorithm>

namespace baibian::falling {
namespace {

// Each bag, or each piece, gets its own generator, so that a save needs only the seed and a count.
Random generatorFor(std::uint64_t seed, std::int64_t draw)
{
    return Random(Random(seed).next() + Random(static_cast<std::uint64_t>(draw)).next());
}

bool topsOut(const Position& position, const Piece& locked)
{
    return position.rules().topOut == TopOut::StackReachesTop
               ? position.well().height() >= visibleRows
               : locked.bottom() >= visibleRows;
}

} // namespace

Position::Position(const Mode& ofMode, std::uint64_t fromSeed, int atLevel)
    : mode(&ofMode), seed(fromSeed), startLevel(std::clamp(atLevel, 1, ofMode.highestStartLevel))
{
    deal();
}

int Position::level() const
{
    constexpr std::int64_t highestLevel = 9999;
    const std::int64_t gained = mode->levelsUp ? stats.rows / rowsPerLevel : 0;
    // The level is capped, so that the row that finishes a Marathon does not start a new level.
    const std::int64_t mostGained = mode->goal ? (*mode->goal - 1) / rowsPerLevel : highestLevel;
    return startLevel + static_cast<int>(std::min(gained, mostGained));
}

Time Position::rowTime() const
{
    return rules().rowTimes[std::min<std::size_t>(level(), rules().rowTimes.size()) - 1];
}

PieceKind Position::next(int index) const
{
    const std::int64_t draw = dealt + index;
    if (!rules().hasBag)
        return kinds.at(generatorFor(seed, draw).below(kinds.size()));
    auto bag = kinds;
    generatorFor(seed, draw / std::ssize(bag)).shuffle(std::span<PieceKind>(bag));
    return bag.at(draw % std::ssize(bag));
}

std::int64_t Position::dropPointsOf(const Move& move) const
{
    return move.softRows * rules().scoring.softDrop + move.hardRows * rules().scoring.hardDrop;
}

Position Position::afterHold() const
{
    Position swapped = *this;
    swapped.held = current;
    if (held)
        swapped.current = *held;
    else
        swapped.deal();
    return swapped;
}

std::optional<Position> Position::after(const Move& move) const
{
    if (isFinished() || (move.usedHold && !rules().hasHold))
        return std::nullopt;
    Position result = move.usedHold ? afterHold() : *this;
    if (move.piece.kind != result.current)
        return std::nullopt;
    // If the piece that came out of the hold has no room, the game is over.
    if (!well().fits(spawned(result.current))) {
        result.hasToppedOut = true;
        result.lastClear = {};
        return result;
    }
    if (!well().fits(move.piece) || shifted(well(), move.piece, 0, -1))
        return std::nullopt;

    const int rows = result.stack.lock(move.piece);
    result.lastClear = result.stats.add({.rows = rows,
                                         .spin = spinOf(well(), move.piece, move.lastAction),
                                         .isPerfect = result.well().height() == 0},
                                        rules().scoring, level());
    result.stats.score += dropPointsOf(move);
    result.deal();
    result.hasToppedOut =
        !result.hasReachedGoal()
        && (topsOut(result, move.piece) || !result.well().fits(spawned(result.current)));
    return result;
}

void Position::deal()
{
    current = next(0);
    ++dealt;
}

} // namespace baibian::falling
