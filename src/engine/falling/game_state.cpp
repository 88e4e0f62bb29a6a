#include "engine/falling/game_state.h"

#include "engine/falling/movement.h"

namespace baibian::falling {
namespace {

// Returns a well at the start of a round. It keeps the counters of the rounds before.
Position roundStart(std::uint64_t seed, int burden, GameStats stats)
{
    Position position(modeOf(ModeId::Versus), seed, 1 + 2 * burden);
    for (int step = 0; step < burden; ++step)
        position.raiseGarbage(3);
    stats.streak = {};
    position.stats = stats;
    return position;
}

void beginRound(Position& own, GameState::Match& match)
{
    const std::uint64_t seed = match.seed + match.wins[0] + match.wins[1];
    own = roundStart(seed, match.terms.handicapStepsOf(Side::Own), own.stats);
    match.rival = roundStart(seed, match.terms.handicapStepsOf(Side::Rival), match.rival.stats);
}

// Applies a move in a match, and returns false if it is not legal.
bool lockInMatch(Position& own, GameState::Match& match, const GameStep& move)
{
    Position& mover = move.side == Side::Own ? own : match.rival;
    Position& opponent = move.side == Side::Own ? match.rival : own;
    auto next = mover.after(move.move);
    if (!next || opponent.hasToppedOut)
        return false;

    mover = std::move(*next);
    const int withheld = std::min(mover.lastClear.rowsSent, match.terms.handicapStepsOf(move.side));
    mover.lastClear.rowsSent -= withheld;
    mover.stats.rowsSent -= withheld;
    opponent.receiveAttack(mover.lastClear.rowsSent);
    match.wins[indexOf(opponentOf(move.side))] += mover.hasToppedOut ? 1 : 0;
    return true;
}

} // namespace

GameState GameState::newMatch(std::uint64_t seed, const VersusSettings& terms)
{
    GameState state(Position(modeOf(ModeId::Versus), seed));
    beginRound(state.own, state.match.emplace(Match{state.own, terms, seed}));
    return state;
}

GameState GameState::newDig(std::uint64_t seed, int rows)
{
    Position position(modeOf(ModeId::Dig), seed);
    position.task = {Task::Garbage, rows};
    position.refillGarbage();
    return position;
}

const Position& GameState::position(Side side) const
{
    return side == Side::Rival && match ? match->rival : own;
}

std::optional<Side> GameState::roundWinner() const
{
    for (const Side side : sides) {
        if (match && position(side).hasToppedOut)
            return opponentOf(side);
    }
    return std::nullopt;
}

bool GameState::isFinished() const
{
    return match ? std::max(match->wins[0], match->wins[1]) >= roundsToWin : own.isFinished();
}

bool GameState::isWon() const
{
    return match ? match->wins[indexOf(Side::Own)] >= roundsToWin : own.hasReachedGoal();
}

GameState GameState::restarted() const
{
    if (match)
        return newMatch(match->seed, match->terms);
    if (mode().id == ModeId::Dig && own.task)
        return newDig(own.seed, own.task->count);
    return Position(mode(), own.seed, own.startLevel);
}

std::optional<GameState> GameState::after(const GameStep& move) const
{
    if (isFinished())
        return std::nullopt;
    GameState result = *this;
    if (move.kind == GameStep::Kind::TimeUp && mode().timeLimit) {
        result.own.isTaskDone = true;
        return result;
    }
    if (move.kind == GameStep::Kind::NextRound && result.match && roundWinner()) {
        beginRound(result.own, *result.match);
        return result;
    }
    if (move.kind != GameStep::Kind::Lock)
        return std::nullopt;
    if (result.match)
        return lockInMatch(result.own, *result.match, move) ? std::optional(result) : std::nullopt;
    return move.side == Side::Own ? own.after(move.move) : std::nullopt;
}

std::optional<Position> asPractice(const Position& position)
{
    Position practice(modeOf(ModeId::Practice), position.seed);
    practice.stack = position.stack;
    practice.stack.clearFullRows();
    practice.held = position.held;
    if (!position.isOutOfPieces) {
        practice.current = position.current;
        practice.dealt = position.dealt;
    }
    practice.stats.streak = position.stats.streak;
    // Classic draws other pieces from a seed than Practice does, so its next ones are written out.
    constexpr int piecesFromClassic = 100;
    practice.queue =
        position.rules().hasBag ? position.queue : position.upcoming(piecesFromClassic);
    return practice.well().fits(spawned(practice.current)) ? std::optional(practice) : std::nullopt;
}

} // namespace baibian::falling
