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

int attackOf(const ClearResult& clear)
{
    constexpr int perfectClear = 10;
    constexpr std::array plain{0, 0, 1, 2, 4};
    constexpr std::array<int, 12> combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    if (clear.rows == 0)
        return 0;
    if (clear.isPerfect)
        return perfectClear;
    return (clear.spin == Spin::Full ? 2 * clear.rows : plain.at(clear.rows))
           + (clear.isBackToBack ? 1 : 0)
           + combo.at(std::min<std::size_t>(clear.combo, combo.size() - 1));
}

ClearResult ClearStreak::add(ClearResult clear)
{
    if (clear.rows == 0) {
        clearsInARow = 0;
        return clear;
    }
    const bool isDifficult = clear.rows == 4 || clear.spin != Spin::None;
    clear.isBackToBack = isDifficult && lastClearWasDifficult;
    lastClearWasDifficult = isDifficult;
    clear.combo = clearsInARow++;
    return clear;
}

ClearResult GameStats::add(ClearResult clear, const Scoring& scoring, int level)
{
    clear = scoring.hasBonuses ? streak.add(clear) : ClearResult{.rows = clear.rows};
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
