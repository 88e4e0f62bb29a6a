#pragma once

#include "engine/core/budget.h"

#include <QObject>
#include <QPointer>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace baibian {

/// From now on, for that long or until it is asked to stop.
inline Budget budgetOf(std::chrono::milliseconds time, std::stop_token stop = {})
{
    using Clock = std::chrono::steady_clock;
    return Budget::gauged([time, begun = Clock::now(), stop = std::move(stop)] {
        return stop.stop_requested() || time.count() <= 0
                   ? 1
                   : std::chrono::duration<double>(Clock::now() - begun) / time;
    });
}

/// One background thread that does its jobs in the order given, and finishes them before it dies.
/// Jobs and results change threads under a std::mutex, which ThreadSanitizer can follow, as it
/// can't the locks inside Qt.
class Worker : public QObject {
public:
    Worker() = default;
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    void run(std::function<void()> job);

    /// Hands the job's result to `done` on this object's thread, unless `receiver` is gone by then.
    template <class Job, class Done>
    void run(Job job, const QObject* receiver, Done done)
    {
        run([this, job = std::move(job), guard = QPointer(receiver), done = std::move(done)] {
            reply([guard, done, result = std::make_shared<decltype(job())>(job())] {
                if (guard)
                    done(std::move(*result));
            });
        });
    }

protected:
    void customEvent(QEvent* event) override;

private:
    using Queue = std::deque<std::function<void()>>;

    void work(const std::stop_token& stop);
    void reply(std::function<void()> answer);

    std::mutex m_mutex;
    std::condition_variable_any m_hasJob;
    Queue m_jobs;
    Queue m_replies;
    std::jthread m_thread;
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
