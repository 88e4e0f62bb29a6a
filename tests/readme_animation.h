#pragma once

#include <QString>

namespace baibian {

/// Plays a drag, a turn and an explained hint in the real window, and saves 20 pictures for each
/// second of it in this folder.
void saveAnimationFrames(const QString& folder);

} // namespace baibian
