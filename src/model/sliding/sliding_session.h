#pragma once

#include "engine/sliding/rules.h"
#include "model/core/game_session.h"

namespace baibian::sliding {

using SlidingSession = GameSession<Rules>;

} // namespace baibian::sliding
