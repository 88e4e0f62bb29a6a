#pragma once

#include "cli/command.h"

#include <QThread>
#include <QtConcurrentMap>

namespace baibian::cli {

/// Makes a report for each item on all threads, and prints them in order as they come.
///
/// A report has toJson(), toText(), problem() and isBad(). `progressAt` words the wait for an item.
template <class MakeReport>
ExitStatus reportOnEach(const QList<int>& items, MakeReport makeReport,
                        const std::function<QString(int)>& progressAt, const Arguments& arguments,
                        Console& console)
{
    using namespace std::chrono_literals;
    auto reports = QtConcurrent::mapped(items, makeReport);
    ExitStatus status = ExitStatus::Success;
    for (int index = 0; index < items.size(); ++index) {
        QElapsedTimer waited;
        waited.start();
        for (auto pause = 50us; !reports.isResultReadyAt(index);
             pause = std::min(2 * pause, 2000us)) {
            console.showProgress(
                QString("%1 (%2 s)").arg(progressAt(items[index])).arg(waited.elapsed() / 1000));
            QThread::usleep(pause.count());
        }

        const auto report = reports.resultAt(index);
        if (arguments.has("json"))
            console.print(report.toJson());
        else
            console.print(report.toText());
        if (const auto problem = report.problem())
            console.complain(arguments.operand(), *problem);
        if (report.isBad())
            status = ExitStatus::BadItem;
    }
    reports.waitForFinished();
    return status;
}

} // namespace baibian::cli
