#include "engine/falling/active_piece.h"

#include <algorithm>
#include <cstdlib>

namespace baibian::falling {

ActivePiece ActivePiece::begin(const Position& position, bool usesHold)
{
    const Piece piece = spawned(usesHold ? position.afterHold().current : position.current);
    ActivePiece activePiece{.move = {piece, usesHold}, .lowestRow = piece.bottom()};
    if (position.well().fits(piece))
        activePiece.fall(position);
    return activePiece;
}

bool ActivePiece::isLocked(const Position& position) const
{
    if (!position.well().fits(piece()))
        return true;
    return (resting >= position.rules().lockDelay || isOutOfResets(position)) && rests(position);
}

bool ActivePiece::shift(const Position& position, int right)
{
    const auto place = shifted(position.well(), piece(), right, 0);
    if (!place || isLocked(position))
        return false;
    steerTo(position, *place, LastAction::Moved);
    return true;
}

bool ActivePiece::turn(const Position& position, Turn turn)
{
    const auto place = turned(position.well(), piece(), turn, position.rules().hasKicks);
    if (!place || isLocked(position))
        return false;
    // A piece can climb by wall kicks without ever landing, so a turn that lifts it also uses up a
    // lock reset.
    const bool lifts = place->y > piece().y;
    if (lifts && isOutOfResets(position))
        return false;
    hasLanded = hasLanded || lifts;
    const bool isLastKick =
        std::abs(place->x - piece().x) == 1 && std::abs(place->y - piece().y) == 2;
    steerTo(position, *place, isLastKick ? LastAction::TurnedWithLastKick : LastAction::Turned);
    return true;
}

bool ActivePiece::halfTurn(const Position& position)
{
    for (const Turn direction : {Turn::Clockwise, Turn::Back}) {
        ActivePiece twice = *this;
        if (twice.turn(position, direction) && twice.turn(position, direction)) {
            *this = twice;
            return true;
        }
    }
    return false;
}

bool ActivePiece::softDrop(const Position& position)
{
    if (!fall(position))
        return false;
    // The count is capped, because without gravity a piece can be kicked up and dropped for ever.
    move.softRows = std::min(move.softRows + 1, wellRows);
    return true;
}

void ActivePiece::hardDrop(const Position& position)
{
    while (fall(position))
        ++move.hardRows;
    resting = position.rules().lockDelay;
}

void ActivePiece::wait(const Position& position, Time time, std::optional<Time> softRowTime)
{
    if (!position.mode->hasGravity && !softRowTime)
        return;
    const Time rowTime = softRowTime.value_or(position.rowTime());
    while (!rests(position)) {
        const Time untilNextRow = std::max(Time(0), rowTime - falling);
        if (time < untilNextRow) {
            falling += time;
            return;
        }
        time -= untilNextRow;
        if (softRowTime)
            softDrop(position);
        else
            fall(position);
    }
    falling = {};
    if (position.mode->hasGravity)
        resting = std::min(resting + time, position.rules().lockDelay);
}

bool ActivePiece::isOutOfResets(const Position& position) const
{
    const auto limit = position.rules().lockResets;
    return limit && resets >= *limit;
}

void ActivePiece::steerTo(const Position& position, const Piece& place, LastAction lastAction)
{
    hasLanded = hasLanded || rests(position);
    if (hasLanded && position.mode->hasGravity && position.rules().lockResets
        && !isOutOfResets(position)) {
        ++resets;
        resting = {};
    }
    arriveAt(place, lastAction);
}

bool ActivePiece::fall(const Position& position)
{
    const auto place = shifted(position.well(), piece(), 0, -1);
    if (place) {
        falling = {};
        arriveAt(*place, LastAction::Moved);
    }
    return place.has_value();
}

void ActivePiece::arriveAt(const Piece& place, LastAction lastAction)
{
    move.piece = place;
    move.lastAction = lastAction;
    if (place.bottom() < lowestRow) {
        lowestRow = place.bottom();
        resets = 0;
        hasLanded = false;
        resting = {};
    }
}

} // namespace baibian::falling
