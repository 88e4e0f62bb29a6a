#pragma once

#include "engine/chips/placement_rules.h"

#include <QPainter>

// These functions draw puzzles in black and white for printing. They draw from the painter's
// origin, with a cell `unit` millimetres wide.

namespace baibian::chips {

void printPuzzle(QPainter& painter, const Puzzle& puzzle, qreal unit);
void printAnswer(QPainter& painter, const Puzzle& puzzle, const PlacedChips& solution, qreal unit);
/// Draws a chip with a black outline to cut along.
void printChip(QPainter& painter, const Chip& chip, qreal unit);

} // namespace baibian::chips
