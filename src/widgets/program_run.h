#pragma once

namespace baibian {

struct StorageFolders;
struct LaunchRequest;

/// Leaving the event loop with this status starts the program again.
inline constexpr int restartStatus = 75;

/// Shows the window until the player quits, or passes `launch` to a Baibian that is already
/// running. Returns the exit status.
int runOrHandOver(const StorageFolders& folders, const LaunchRequest& launch);

} // namespace baibian
