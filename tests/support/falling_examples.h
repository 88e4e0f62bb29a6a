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
        position.stack.setRow(position.well().height(), row);
    }
    return position;
}

inline GameStep anyMove(const GameState& state, std::mt19937& random)
{
    if (state.roundWinner())
        return GameStep::Kind::NextRound;
    const Side side = state.sidesInPlay()[random() % state.sidesInPlay().size()];
    const Position& position = state.position(side);
    const bool holds = position.canHold() && random() % 4 == 0;
    const Piece piece = ActivePiece::begin(position, holds).piece();
    const std::vector<Placement> places = placements(position.well(), piece);
    return {Move{.piece = places.empty() ? piece : places[random() % places.size()].piece,
                 .usedHold = holds,
                 .keys = static_cast<int>(random() % 3)},
            side};
}

/// Returns the move that drops the current piece straight down.
inline Move plainDrop(const Position& position)
{
    return {dropped(position.well(), spawned(position.current))};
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
