#pragma once

namespace baibian {

/// Asks the X server to repeat a held key as presses alone. By default it also sends a false
/// release before each, which Qt fails to recognise when the processor is busy. This
/// returns false if there is no X server, or if it refuses.
bool disableFalseKeyReleases();

} // namespace baibian
