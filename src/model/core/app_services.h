#pragma once

#include "files/core/file_store.h"
#include "files/core/settings.h"
#include "model/core/notices.h"
#include "model/core/screen_stack.h"

namespace baibian {

/// The objects that all games share. The AppController owns them.
struct AppServices {
    FileStore& store;
    FileStore& bulkStore; ///< This has its own thread, so that big files never delay a save.
    Settings& settings;
    Notices& notices;
    ScreenStack& screens;
};

} // namespace baibian
