#pragma once

#include "engine/chips/solver.h"
#include "model/core/game.h"

#include <QCoreApplication>

namespace baibian::chips {

/// The sentences that Hint and the coach show under the Chips board.
class ChipHintText {
    Q_DECLARE_TR_FUNCTIONS(ChipHintText)

public:
    static QString cellInWords(Cell cell);
    /// Says for a screen reader on which cell the move puts its chip, and how it is turned.
    static QString placeInWords(const Position& position, const Move& next);
    using Remark = Game::Remark;

    /// Returns a hint's first sentence. `reason` is empty if the move is not forced.
    static Remark nudge(const Position& position, const Move& next,
                        const std::optional<ForcedStep>& reason);
    /// Returns the sentence that goes with the outline of the move's place.
    static Remark showPlace(const Position& position, const Move& next,
                            const std::optional<ForcedStep>& reason);
    static Remark askToLift(const Puzzle& puzzle, const std::vector<int>& chips);
    /// Says why the chip that was moved last does not fit, or nothing if it does.
    static Remark afterMove(const Position& position);
    static Remark coachRemark(const Position& position, Verdict verdict);
    static Remark noSolutionRemark(Verdict verdict);
};

} // namespace baibian::chips
