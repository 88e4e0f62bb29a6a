#pragma once

#include "engine/falling/flight.h"

namespace baibian::falling {

std::string positionText(const Position& position);
std::optional<Position> parsePosition(std::string_view text);

std::string moveText(const Move& move);
std::optional<Move> parseMove(std::string_view text);

std::string flightText(const Flight& flight);
/// Nothing unless it is the piece that this position has in play, where there is room for it.
std::optional<Flight> parseFlight(std::string_view text, const Position& position);

} // namespace baibian::falling
