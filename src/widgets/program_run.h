#pragma once

namespace baibian {

struct StorageFolders;
struct LaunchRequest;

/// Shows the window until the player quits, or passes `launch` to a Baibian that is already
/// running. Returns the exit status.
int runOrHandOver(const StorageFolders& folders, const LaunchRequest& launch);

} // namespace baibian
