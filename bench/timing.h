#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <functional>
#include <vector>

namespace baibian {

inline double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline QString spreadOf(std::vector<double> times)
{
    std::ranges::sort(times);
    return QString("median %1 ms, slowest %2 ms")
        .arg(times[times.size() / 2], 0, 'f', 3)
        .arg(times.back(), 0, 'f', 2);
}

} // namespace baibian
