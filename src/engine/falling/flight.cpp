#include "engine/falling/flight.h"

#include <algorithm>
#include <cstdlib>

namespace baibian::falling {

Flight Flight::begin(const Position& position, bool usesHold)
{
    const Piece piece = spawned(usesHold ? position.afterHold().current : position.current);
    Flight flight{.move = {piece, usesHold}, .lowestRow = piece.bottom()};
    if (position.well().fits(piece))
        flight.fall(position);
    return flight;
}

bool Flight::isLocked(const Position& position) const
{
    if (!position.well().fits(piece()))
        return true;
    return (resting >= position.rules().lockDelay || isOutOfResets(position)) && rests(position);
}

bool Flight::shift(const Position& position, int right)
{
    const auto place = shifted(position.well(), piece(), right, 0);
    if (!place || isLocked(position))
        return false;
    steerTo(position, *place, Arrival::Moved);
    return true;
}

bool Flight::turn(const Position& position, Turn turn)
{
    const auto place = turned(position.well(), piece(), turn, position.rules().hasKicks);
    if (!place || isLocked(position))
        return false;
    // A piece can climb an overhang by kicks without ever landing, so lifts use up resets too.
    const bool lifts = place->y > piece().y;
    if (lifts && isOutOfResets(position))
        return false;
    hasLanded = hasLanded || lifts;
    const bool isLastKick =
        std::abs(place->x - piece().x) == 1 && std::abs(place->y - piece().y) == 2;
    steerTo(position, *place, isLastKick ? Arrival::TurnedWithLastKick : Arrival::Turned);
    return true;
}

bool Flight::softDrop(const Position& position)
{
    if (!fall(position))
        return false;
    // Without gravity a piece can be kicked up and pushed down for ever.
    move.softRows = std::min(move.softRows + 1, wellRows);
    return true;
}

void Flight::hardDrop(const Position& position)
{
    while (fall(position))
        ++move.hardRows;
    resting = position.rules().lockDelay;
}

void Flight::wait(const Position& position, Time time, std::optional<Time> softRowTime)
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

bool Flight::isOutOfResets(const Position& position) const
{
    const auto limit = position.rules().lockResets;
    return limit && resets >= *limit;
}

void Flight::steerTo(const Position& position, const Piece& place, Arrival arrival)
{
    hasLanded = hasLanded || rests(position);
    if (hasLanded && position.mode->hasGravity && position.rules().lockResets
        && !isOutOfResets(position)) {
        ++resets;
        resting = {};
    }
    arriveAt(place, arrival);
}

bool Flight::fall(const Position& position)
{
    const auto place = shifted(position.well(), piece(), 0, -1);
    if (place) {
        falling = {};
        arriveAt(*place, Arrival::Moved);
    }
    return place.has_value();
}

void Flight::arriveAt(const Piece& place, Arrival arrival)
{
    move.piece = place;
    move.arrival = arrival;
    if (place.bottom() < lowestRow) {
        lowestRow = place.bottom();
        resets = 0;
        hasLanded = false;
        resting = {};
    }
}

} // namespace baibian::falling
