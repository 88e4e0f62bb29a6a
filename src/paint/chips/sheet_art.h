#pragma once

#include "engine/chips/fitting.h"

#include <QPainter>

// Puzzles in black and white, for paper. Each draws from the painter's origin, in millimetres, with
// `unit` to a cell.

namespace baibian::chips {

void printPuzzle(QPainter& painter, const Puzzle& puzzle, qreal unit);
void printAnswer(QPainter& painter, const Puzzle& puzzle, const Seats& solution, qreal unit);
/// Its outline is the line to cut along.
void printChip(QPainter& painter, const Chip& chip, qreal unit);

} // namespace baibian::chips
