#include "paint/chips/reason_text.h"

#include "paint/chips/chip_names.h"

namespace baibian::chips {

QString ReasonText::nudge(const ForcedStep& step, const QString& chip)
{
    const bool looksAhead = !step.wrongPlaces.empty();
    if (step.reason == ForcedStep::Reason::OnlyWayToCoverCell)
        return looksAhead ? tr("All but one way of covering the lit cell would spoil the rest.")
                          : tr("Only one chip can cover the lit cell.");
    return (looksAhead ? tr("Only one place for %1 leaves room for the rest.")
                       : tr("There is only one place left for %1."))
        .arg(chip);
}

QString ReasonText::of(const ForcedStep& step, const QString& chip, const QString& cell)
{
    const bool looksAhead = !step.wrongPlaces.empty();
    if (step.reason == ForcedStep::Reason::OnlyWayToCoverCell)
        return (looksAhead ? tr("Only %1, lying like this, covers %2 and leaves room for the rest.")
                           : tr("Only %1 can cover %2."))
            .arg(chip, cell);
    return (looksAhead ? tr("Only this place for %1 leaves room for the rest.")
                       : tr("This is the only place left for %1."))
        .arg(chip);
}

QString ReasonText::of(const Puzzle& puzzle, const DeadEndReason& obstacle)
{
    const int cells = static_cast<int>(obstacle.cells.size());
    switch (obstacle.kind) {
    case DeadEndReason::Kind::UncoverableCells:
        return tr("No chip that is left can cover the %n shaded cell(s).", nullptr, cells);
    case DeadEndReason::Kind::Pocket:
        return puzzle.isTangram()
                   ? tr("No chips that are left can fill the shaded gap.")
                   : tr("No chips that are left add up to the %n shaded cell(s).", nullptr, cells);
    case DeadEndReason::Kind::ChipWithoutPlace:
        return tr("There is no room left for %1.")
            .arg(ChipNames::of(puzzle, std::vector{obstacle.chip}));
    }
    Q_UNREACHABLE();
}

QString ReasonText::of(const Puzzle& puzzle, const RefutedPlacement& wrong)
{
    const int cells = static_cast<int>(wrong.obstacle.cells.size());
    switch (wrong.obstacle.kind) {
    case DeadEndReason::Kind::UncoverableCells:
        return tr("Then no other chip could cover the %n shaded cell(s).", nullptr, cells);
    case DeadEndReason::Kind::Pocket:
        return tr("Then no other chips would add up to the %n shaded cell(s).", nullptr, cells);
    case DeadEndReason::Kind::ChipWithoutPlace:
        return tr("Then there would be no room for %1.")
            .arg(ChipNames::of(puzzle, std::vector{wrong.obstacle.chip}));
    }
    Q_UNREACHABLE();
}

} // namespace baibian::chips
