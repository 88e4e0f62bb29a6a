#include "engine/falling/position.h"

#include "engine/core/random.h"
#include "engine/falling/movement.h"

#include <algorithm>
#include <numeric>

namespace baibian::falling {
namespace {

// Each bag, or each piece, gets its own generator, so that a save needs only the seed and a count.
Random generatorFor(std::uint64_t seed, std::int64_t draw)
{
    return Random(Random(seed).next() + Random(static_cast<std::uint64_t>(draw)).next());
}

// Returns the column of the hole in the garbage with this number. Even-numbered holes are random,
// and odd ones differ from both neighbours, so that two attacks in a row never share a hole.
int garbageHole(std::uint64_t seed, int draw)
{
    const auto freeHole = [&](int index) { return generatorFor(~seed, index).below(wellWidth); };
    if (draw % 2 == 0)
        return freeHole(draw);
    Random random = generatorFor(~seed, draw);
    int hole = random.below(wellWidth);
    while (hole == freeHole(draw - 1) || hole == freeHole(draw + 1))
        hole = random.below(wellWidth);
    return hole;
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
    current = drawn(dealt++);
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

std::vector<PieceKind> Position::upcoming(int count) const
{
    std::vector pieces(queue.begin(),
                       queue.begin() + std::min<std::ptrdiff_t>(count, std::ssize(queue)));
    for (std::int64_t draw = dealt; std::ssize(pieces) < count && mode->id != ModeId::Puzzle;)
        pieces.push_back(drawn(draw++));
    return pieces;
}

bool Position::canHold() const
{
    return rules().hasHold && (held || !queue.empty() || mode->id != ModeId::Puzzle);
}

int Position::waitingRows() const
{
    return std::reduce(waitingAttacks.begin(), waitingAttacks.end());
}

int Position::garbageLeft() const
{
    return task ? task->count - holesDrawn + stack.greyRows() : 0;
}

void Position::setPieces(std::span<const PieceKind> pieces)
{
    queue.assign(pieces.begin(), pieces.end());
    dealt = 0;
    deal();
}

void Position::raiseGarbage(int rows)
{
    const int hole = garbageHole(seed, holesDrawn++);
    for (int row = 0; row < rows; ++row)
        stack.addGarbageRow(hole);
}

void Position::refillGarbage()
{
    constexpr int mostInWell = 10;
    while (task && holesDrawn < task->count && stack.greyRows() < mostInWell)
        raiseGarbage(1);
}

void Position::receiveAttack(int rows)
{
    // More rows than the well has would change nothing, so they are not kept.
    rows = std::min(rows, wellRows - waitingRows());
    if (rows > 0)
        waitingAttacks.push_back(rows);
}

PieceKind Position::drawn(std::int64_t draw) const
{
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
    if (isFinished() || (move.usedHold && !canHold()))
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
    result.stats.keys += move.keys;
    result.stats.finesseFaults += move.isFinesseFault ? 1 : 0;
    if (mode->id == ModeId::Versus) {
        result.exchangeGarbage();
    } else if (mode->id == ModeId::Dig) {
        result.refillGarbage();
        result.isTaskDone = result.garbageLeft() == 0;
    } else if (task) {
        result.isTaskDone = task->isDoneBy(result.lastClear, result.stats.rows);
    }

    result.deal();
    result.hasToppedOut =
        !result.isFinished()
        && (topsOut(result, move.piece) || !result.well().fits(spawned(result.current)));
    return result;
}

void Position::deal()
{
    if (!queue.empty()) {
        current = queue.front();
        queue.erase(queue.begin());
    } else if (mode->id != ModeId::Puzzle) {
        current = drawn(dealt++);
    } else if (held) {
        current = *held;
        held.reset();
    } else {
        isOutOfPieces = true;
    }
}

void Position::exchangeGarbage()
{
    if (lastClear.rows == 0) {
        for (const int rows : std::exchange(waitingAttacks, {}))
            raiseGarbage(rows);
    }
    int attack = attackOf(lastClear);
    for (int& rows : waitingAttacks) {
        const int cancelled = std::min(rows, attack);
        rows -= cancelled;
        attack -= cancelled;
    }
    std::erase(waitingAttacks, 0);
    lastClear.rowsSent = attack;
    stats.rowsSent += attack;
}

} // namespace baibian::falling
