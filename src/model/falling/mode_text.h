#pragma once

#include "engine/falling/game_state.h"

#include <QCoreApplication>

namespace baibian::falling {

/// Formats a number with the language's separator between thousands.
QString grouped(qint64 number);
/// Formats `count` for each of `units` with two decimals, or as a dash if there are no units.
QString rateText(double count, double units);

/// The names and descriptions of the modes, the puzzles and the computer's levels.
class ModeText {
    Q_DECLARE_TR_FUNCTIONS(ModeText)

public:
    static QString title(ModeId mode);
    static QString goal(ModeId mode);
    static QString goal(const Task& task);
    static QString chapterTitle(int chapter);
    static QString chapterLesson(int chapter);
    static QString opponent(int computerLevel);
};

} // namespace baibian::falling
