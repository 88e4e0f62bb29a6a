#pragma once

#include "support/window_driver.h"

namespace baibian {

/// Takes a new player's window through all of its screens, and calls `look` on each with a name.
void visitEveryScreen(WindowDriver& app, const std::function<void(const QString&)>& look);

} // namespace baibian
