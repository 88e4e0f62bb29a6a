#pragma once

#include "engine/core/move_history.h"
#include "engine/falling/rules.h"
#include "files/falling/fumen.h"

namespace baibian::falling {

/// One moment of a replay: the game, and the move that is about to be made in it.
struct ReplayFrame {
    GameState state;
    std::optional<GameStep> move;
    std::chrono::milliseconds time{0}; ///< The frame is shown from this time on.
    QString comment;
};

using ReplayFrames = std::vector<ReplayFrame>;

/// Returns a frame before each of the steps up to the history's cursor, and one after the last.
ReplayFrames framesOf(const MoveHistory<Rules>& history);

/// Returns a frame for each page. As in a puzzle, it has only the known pieces: those of a `#Q=`
/// comment, or else those of the following pages.
ReplayFrames framesOf(const std::vector<FumenPage>& pages);

/// Writes the player's own well as a fumen, with its hold and queue in a `#Q=` comment.
QString fumenOf(std::span<const ReplayFrame> frames);

} // namespace baibian::falling
