#pragma once

#include "engine/chips/deduction.h"
#include "files/chips/level_presentation.h"

#include <QPainter>

namespace baibian::chips {

/// Draws puzzles for printing, from the painter's origin. Lengths are in millimetres.
struct PrintPainter {
    /// The whole tangram is cut from a square with this side.
    static constexpr qreal tangramSide = 100;
    /// Returns the unit at which the tangram's chips fill that square.
    static qreal tangramUnit();

    qreal unit = 1; ///< This is the width of a cell, or of the tangram's square chip.
    bool isColored = false;

    void drawPuzzle(QPainter& painter, const Puzzle& puzzle) const;
    /// Draws the part of a tangram's solution that this style reveals.
    void drawStyle(QPainter& painter, const Puzzle& puzzle, const PlacedChips& solution,
                   TangramStyle style) const;
    void drawAnswer(QPainter& painter, const Puzzle& puzzle, const PlacedChips& solution) const;
    /// Numbers the chips of an answer in the order of the steps, and labels the rows and columns
    /// outside the board.
    void drawStepNumbers(QPainter& painter, const Puzzle& puzzle,
                         const std::vector<ForcedStep>& steps) const;
    /// Draws a chip with a black outline to cut along.
    void drawChip(QPainter& painter, const Chip& chip, const ChipSet& chipSet) const;
    /// Draws the square from which the seven tangram chips are cut, whatever `unit` is.
    void drawTangramSquare(QPainter& painter) const;

private:
    QColor fillOf(const Chip& chip, const ChipSet& chipSet) const;
    void drawChips(QPainter& painter, const ChipSet& chipSet, const PlacedChips& placed) const;
    void drawFixedParts(QPainter& painter, const Puzzle& puzzle) const;
};

} // namespace baibian::chips
