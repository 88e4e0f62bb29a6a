#pragma once

#include "cli/command.h"
#include "files/core/parallel_map.h"

#include <QElapsedTimer>
#include <QThreadPool>

namespace baibian::cli {

/// Runs `work` for each item on several threads, and passes the results to `take` in order, on the
/// calling thread.
template <class Items, class Work, class Take>
void forEachInParallel(const Items& items, Work work, Take take, Console& console)
{
    using namespace std::chrono_literals;
    QElapsedTimer stopwatch;
    stopwatch.start();
    // The global pool runs nothing here. It only stores the thread count that --threads set.
    ParallelMap<decltype(work(items.front()))> results(
        items.size(), QThreadPool::globalInstance()->maxThreadCount(), [&](std::size_t index) {
            return work(*std::next(items.begin(), static_cast<qsizetype>(index)));
        });
    for (int index = 0; index < std::ssize(items); ++index) {
        while (!results.waitFor(index, 50ms)) {
            console.showProgress(QString("%1/%2, %3 s")
                                     .arg(index + 1)
                                     .arg(items.size())
                                     .arg(stopwatch.elapsed() / 1000));
        }
        take(results.take(index));
    }
}

/// Prints a report for each number. A report has toJson(), toText(), problem() and isBad().
template <class MakeReport>
ExitStatus reportOnEach(const QList<int>& numbers, MakeReport makeReport,
                        const CommandArguments& arguments, Console& console)
{
    ExitStatus status = ExitStatus::Success;
    const auto print = [&](const auto& report) {
        if (arguments.has("json"))
            console.print(report.toJson());
        else
            console.print(report.toText());
        if (const auto problem = report.problem())
            console.printError(arguments.operand(), *problem);
        if (report.isBad())
            status = ExitStatus::BadItem;
    };
    forEachInParallel(numbers, makeReport, print, console);
    return status;
}

} // namespace baibian::cli
