#pragma once

#include "engine/chips/rules.h"
#include "model/core/game_session.h"

namespace baibian::chips {

using ChipsSession = GameSession<Rules>;

} // namespace baibian::chips
