#pragma once

#include "model/core/notices.h"
#include "model/core/output_writer.h"
#include "model/core/players/player_roster.h"
#include "model/core/screen_stack.h"

namespace baibian {

/// The objects that all games share. The AppController owns them, and makes the games anew for
/// another player.
struct AppServices {
    FileStore& store;
    FileStore& bulkStore; ///< This has its own thread, so that big files never delay a save.
    PlayerRoster& players;
    Player& player;
    Settings& settings; ///< These are the player's settings.
    Notices& notices;
    ScreenStack& screens;
    OutputWriter& output;
};

} // namespace baibian
