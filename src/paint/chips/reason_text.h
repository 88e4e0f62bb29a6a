#pragma once

#include "engine/chips/deduction.h"

#include <QCoreApplication>

namespace baibian::chips {

/// The sentences that say why a step is forced, or why a board is stuck.
class ReasonText {
    Q_DECLARE_TR_FUNCTIONS(ReasonText)

public:
    /// Says what is forced, without giving away the place. `chip` is the name of the step's chip.
    static QString nudge(const ForcedStep& step, const QString& chip);
    /// Says why the step is forced. `chip` and `cell` are the names to use for its chip and cell.
    static QString of(const ForcedStep& step, const QString& chip, const QString& cell);
    /// Describes an obstacle that is on the board, and whose cells are shaded there.
    static QString of(const Puzzle& puzzle, const DeadEndReason& obstacle);
    /// Describes the obstacle that a chip in this place would make.
    static QString of(const Puzzle& puzzle, const RefutedPlacement& wrong);
};

} // namespace baibian::chips
