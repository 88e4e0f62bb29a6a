#pragma once

namespace baibian {

struct Folders;
struct Launch;

/// Shows the window until the player quits, or hands `launch` to the Baibian that has these folders
/// open already. Returns the exit status.
int runOrHandOver(const Folders& folders, const Launch& launch);

} // namespace baibian
