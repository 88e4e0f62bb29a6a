#include "engine/falling/scoring.h"

#include <algorithm>

namespace baibian::falling {
namespace {

int pointsAtLevelOne(const ClearResult& clear, const Scoring& scoring)
{
    const std::array tables{&scoring.plain, &scoring.miniSpin, &scoring.spin};
    int points = tables.at(static_cast<std::size_t>(clear.spin))->at(clear.rows);
    if (clear.isBackToBack)
        points = points * scoring.backToBackPercent / 100;
    if (clear.isPerfect) {
        points += clear.isBackToBack && clear.rows == 4 ? scoring.perfectClearBackToBack
                                                        : scoring.perfectClear.at(clear.rows);
    }
    return points;
}

} // namespace

Spin spinOf(const Well& well, const Piece& piece, LastAction lastAction)
{
    if (piece.kind != PieceKind::T || lastAction == LastAction::Moved)
        return Spin::None;
    // The corners are listed clockwise from the top left, so that the T points between corner
    // `turns` and the next one.
    const std::array corners{well.isFilled(piece.x, piece.y + 2),
                             well.isFilled(piece.x + 2, piece.y + 2),
                             well.isFilled(piece.x + 2, piece.y), well.isFilled(piece.x, piece.y)};
    if (std::ranges::count(corners, true) < 3)
        return Spin::None;
    const bool hasBothFrontCorners = corners[piece.turns] && corners[(piece.turns + 1) % 4];
    return hasBothFrontCorners || lastAction == LastAction::TurnedWithLastKick ? Spin::Full
                                                                               : Spin::Mini;
}

ClearResult GameStats::add(ClearResult clear, const Scoring& scoring, int level)
{
    if (!scoring.hasBonuses) {
        clear = {.rows = clear.rows};
    } else if (clear.rows == 0) {
        clearsInARow = 0;
    } else {
        const bool isDifficult = clear.rows == 4 || clear.spin != Spin::None;
        clear.isBackToBack = isDifficult && lastClearWasDifficult;
        lastClearWasDifficult = isDifficult;
        clear.combo = clearsInARow++;
    }
    clear.points = (pointsAtLevelOne(clear, scoring) + clear.combo * scoring.combo)
                   * (scoring.growsWithLevel ? level : 1);

    score += clear.points;
    rows += clear.rows;
    ++pieces;
    quads += clear.rows == 4 ? 1 : 0;
    spins += clear.spin != Spin::None ? 1 : 0;
    longestCombo = std::max(longestCombo, clear.combo);
    return clear;
}

} // namespace baibian::falling
