#pragma once

#include "engine/core/budget.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <memory>
#include <stop_token>
#include <utility>

namespace baibian {

/// From now on, for that long or until it is asked to stop.
inline Budget budgetOf(std::chrono::milliseconds time, std::stop_token stop = {})
{
    return Budget([deadline = QDeadlineTimer(time, Qt::PreciseTimer), stop = std::move(stop)] {
        return stop.stop_requested() || deadline.hasExpired();
    });
}

/// One background thread that does its jobs in the order given, and finishes them before it dies.
class Worker : public QObject {
public:
    Worker() { m_pool.setMaxThreadCount(1); }

    template <class Job>
    void run(Job job)
    {
        m_pool.start(std::move(job));
    }

    /// Hands the job's result to `done` on this object's thread, unless `receiver` is gone by then.
    template <class Job, class Done>
    void run(Job job, const QObject* receiver, Done done)
    {
        run([this, job = std::move(job), guard = QPointer(receiver), done = std::move(done)] {
            const auto result = std::make_shared<decltype(job())>(job());
            QMetaObject::invokeMethod(this, [guard, done, result] {
                if (guard)
                    done(std::move(*result));
            });
        });
    }

private:
    QThreadPool m_pool;
};

/// Background work of which only the latest matters. Starting a job asks the one before to stop,
/// and drops its result.
class LatestJob {
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// `job` takes a std::stop_token.
    template <class Job, class Done>
    void start(Job job, Done done)
    {
        cancel();
        m_stop = {};
        const std::stop_token stop = m_stop.get_token();
        m_worker.run([job = std::move(job), stop] { return job(stop); }, &m_worker,
                     [done = std::move(done), stop](auto&& result) {
                         if (!stop.stop_requested())
                             done(std::forward<decltype(result)>(result));
                     });
    }

    void cancel() { m_stop.request_stop(); }

private:
    std::stop_source m_stop;
    Worker m_worker;
};

} // namespace baibian
