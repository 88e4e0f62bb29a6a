#include "model/sliding/solve_text.h"

#include "model/core/play_clock.h"

#include <QLocale>

namespace baibian::sliding {

QString solveTimeText(SolveTime time)
{
    using namespace std::chrono_literals;
    if (time == didNotFinish)
        return "DNF";
    return time < 1min ? QString::number(std::chrono::duration<double>(time).count(), 'f', 3)
                       : preciseClockText(time);
}

QString tpsText(int moves, SolveTime time)
{
    const auto speed = tilesPerSecond(moves, time);
    return speed && moves > 0 ? QLocale().toString(*speed, 'f', 2) : "–";
}

} // namespace baibian::sliding
