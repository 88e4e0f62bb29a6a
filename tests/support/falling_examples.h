#pragma once

#include "engine/falling/autopilot.h"
#include "engine/falling/rules.h"

#include <random>

namespace baibian::falling {

/// Returns a piece whose cells' bounding box has its bottom left corner at (left, bottom).
inline Piece pieceAt(PieceKind kind, int turns, int left, int bottom)
{
    const Piece piece{kind, turns, 0, 0};
    return piece.moved(left - piece.left(), bottom - piece.bottom());
}

/// Returns a position with the given rows, listed from the top down, with '#' for a filled cell.
inline Position positionWith(std::string_view mode, PieceKind current,
                             std::vector<std::string> rows = {}, int level = 1)
{
    Position position(*modeNamed(mode), 1, level);
    position.current = current;
    std::ranges::reverse(rows);
    for (std::string& row : rows) {
        std::ranges::replace(row, '#', 'O');
        position.stack.addRow(row);
    }
    return position;
}

inline Move anyMove(const Position& position, std::mt19937& random)
{
    const bool holds = position.rules().hasHold && random() % 4 == 0;
    const Piece piece = ActivePiece::begin(position, holds).piece();
    const std::vector<Piece> places = placements(position.well(), piece);
    return {places.empty() ? piece : places[random() % places.size()], holds};
}

inline void wait(InputController& controller, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        controller.tick();
}

inline void tap(InputController& controller, Control control)
{
    controller.press(control);
    controller.release(control);
}

/// Lets the computer play as it does in the window, where its key presses arrive a frame late.
inline Position watch(const Position& start, std::int64_t mostPieces)
{
    InputController controller(start);
    Autopilot autopilot;
    while (!controller.position().isFinished() && controller.position().stats.pieces < mostPieces) {
        SearchBudget budget;
        const RankedPlacements ranking = Solver().advise(controller.position(), budget).detail;
        const RankedPlacements none;
        for (int tick = 0; controller.takeMoves().empty(); ++tick) {
            autopilot.tick(controller, tick < 17 ? none : ranking);
            controller.tick();
        }
    }
    return controller.position();
}

} // namespace baibian::falling
