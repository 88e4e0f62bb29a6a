#include "files/sliding/method_text.h"

namespace baibian::sliding {

QString MethodText::of(const MethodStep& step)
{
    if (!step.target && step.moves.size() == 1)
        return tr("One more slide brings them home.");
    QString text;
    switch (step.kind) {
    case MethodStep::Place:
        text = tr("Bring %1 home.");
        break;
    case MethodStep::Park:
        text = tr("%1 and %2 go in together. First park %1 where %2 belongs.");
        break;
    case MethodStep::Untangle:
        text = tr("%2 would be stuck behind %1. First take %2 out of the corner.");
        break;
    case MethodStep::Join:
        text = step.isColumn ? tr("Leave %1 parked, and bring %2 to its right.")
                             : tr("Leave %1 parked, and bring %2 under it.");
        break;
    case MethodStep::TurnIn:
        text = tr("Lead the blank round, and turn %1 and %2 in.");
        break;
    case MethodStep::Rotate:
        text = tr("Slide %1, %2 and %3 round until they are home.");
        break;
    }
    for (const Tile tile : step.stageTiles)
        text = text.arg(tile);
    return text;
}

QString MethodText::of(const MethodStage& stage)
{
    QString text;
    for (const MethodStep& step : stage.steps)
        //: Two sentences
        text = text.isEmpty() ? of(step) : tr("%1 %2").arg(text, of(step));
    return text;
}

QString MethodText::forMarkedBoard(const MethodStep& step)
{
    return step.kind == MethodStep::Place
               ? tr("Bring %1 here, to the marked place.").arg(step.stageTiles.front())
               : of(step);
}

} // namespace baibian::sliding
