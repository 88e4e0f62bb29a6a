#include "model/chips/chip_hint_text.h"

#include "engine/chips/solutions.h"
#include "paint/chips/chip_names.h"
#include "paint/chips/chip_painter.h"
#include "paint/chips/reason_text.h"

namespace baibian::chips {

Game::Remark ChipHintText::nudge(const Position& position, const Move& next,
                                 const std::optional<ForcedStep>& reason)
{
    const QString chip = ChipNames::of(position.puzzle(), std::vector{next.chip});
    if (reason)
        return {Game::Good, ReasonText::nudge(*reason, chip)};
    if (position.state(next.chip).fit == Fit::Placed)
        return {Game::Good, tr("Move %1 a little.").arg(chip)};
    const bool isLast = std::ssize(position.placedChips()) + 1 == position.chipCount();
    return {Game::Good,
            (isLast ? tr("Only %1 is left.") : tr("Try %1: that is one good move of several."))
                .arg(chip)};
}

QString ChipHintText::cellInWords(Cell cell)
{
    return tr("Row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString ChipHintText::placeInWords(const Position& position, const Move& next)
{
    const Puzzle& puzzle = position.puzzle();
    const Pose pose = easiestPose(puzzle, {next.chip, next.pose}, position.state(next.chip).pose);
    const Point point = pose.map(ChipPainter(puzzle.chip(next.chip)).badgePoint());
    return (pose.mirrored ? tr("%1, turned %2°, flipped") : tr("%1, turned %2°"))
        .arg(cellInWords({qFloor(point.y), qFloor(point.x)}))
        .arg(qRound(pose.degrees()));
}

Game::Remark ChipHintText::showPlace(const Position& position, const Move& next,
                                     const std::optional<ForcedStep>& reason)
{
    const QString chip = ChipNames::of(position.puzzle(), std::vector{next.chip});
    if (reason)
        return {Game::Good, ReasonText::of(*reason, chip, tr("the lit cell"))};
    const Pose& now = position.state(next.chip).pose;
    const Pose goal = easiestPose(position.puzzle(), {next.chip, next.pose}, now);
    QString text = tr("Put %1 on the outline.");
    if (goal.mirrored != now.mirrored)
        text = tr("Flip %1, and put it on the outline.");
    else if (goal.angle != now.angle)
        text = tr("Turn %1, and put it on the outline.");
    return {Game::Good, text.arg(chip)};
}

Game::Remark ChipHintText::askToLift(const Puzzle& puzzle, const std::vector<int>& chips)
{
    return {Game::Warning, tr("Dead end. Lift %1.").arg(ChipNames::of(puzzle, chips))};
}

Game::Remark ChipHintText::afterMove(const Position& position)
{
    const ChipState& last = position.state(position.stack().back());
    if (last.fit != Fit::Misfit)
        return {};
    if (position.puzzle().isTangram())
        return {Game::Plain, tr("The hatched part sticks out or overlaps.")};
    return {Game::Plain, last.pose.isUpright() ? tr("That chip doesn’t fit there.")
                                               : tr("That chip is diagonal: turn it once more.")};
}

Game::Remark ChipHintText::coachRemark(const Position& position, Verdict verdict)
{
    QString misfit = afterMove(position).text;
    if (misfit.isEmpty() && !position.chipsThatAre(Fit::Misfit).empty())
        misfit = tr("A chip with a cross doesn’t count.");
    const auto withMisfitNote = [&](Game::Tone tone, const QString& sentence) {
        //: Two sentences
        return Remark{tone, misfit.isEmpty() ? sentence : tr("%1 %2").arg(misfit, sentence)};
    };
    if (verdict == Verdict::Solvable)
        return withMisfitNote(misfit.isEmpty() ? Game::Good : Game::Plain,
                              tr("The board is still solvable."));
    if (verdict == Verdict::DeadEnd)
        return withMisfitNote(Game::Warning, tr("Dead end: the other chips can’t fill the rest."));
    return noSolutionRemark(verdict);
}

Game::Remark ChipHintText::noSolutionRemark(Verdict verdict)
{
    if (verdict == Verdict::Unsolvable)
        return {Game::Warning, tr("The chips can’t fill this board in any way.")};
    if (verdict == Verdict::DeadEnd)
        return {Game::Warning, tr("Dead end. Lift a few chips and ask again.")};
    return {Game::Plain, tr("This board is too big to tell yet. Place more chips and ask again.")};
}

} // namespace baibian::chips
