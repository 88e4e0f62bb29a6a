#pragma once

#include "engine/core/search_budget.h"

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

/// Returns a budget that runs out after `time` from now, or when `stop` is requested.
inline SearchBudget budgetOf(std::chrono::milliseconds time, std::stop_token stop = {})
{
    using Clock = std::chrono::steady_clock;
    return SearchBudget::withProgress([time, begun = Clock::now(), stop = std::move(stop)] {
        return stop.stop_requested() || time.count() <= 0
                   ? 1
                   : std::chrono::duration<double>(Clock::now() - begun) / time;
    });
}

/// A background thread that runs jobs in the order given, and finishes them all before it is
/// destroyed. It uses std::mutex because ThreadSanitizer cannot see Qt's locks.
class WorkerThread : public QObject {
public:
    WorkerThread() = default;
    ~WorkerThread() override;
    Q_DISABLE_COPY_MOVE(WorkerThread)

    void run(std::function<void()> job);

    /// Runs the job, and passes its result to `done` on this object's thread, unless `receiver` has
    /// been destroyed.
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

/// Runs background jobs of which only the latest matters. Starting a job cancels the previous one:
/// it is skipped if it has not begun, and otherwise is asked to stop and its result is dropped.
class LatestJobRunner {
public:
    LatestJobRunner() = default;
    ~LatestJobRunner() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJobRunner)

    /// Runs `job` with a std::stop_token in the background, and passes its result to `done`.
    template <class Job, class Done>
    void start(Job job, Done done)
    {
        cancel();
        m_stop = {};
        const std::stop_token stop = m_stop.get_token();
        m_worker.run(
            [job = std::move(job), stop] {
                return stop.stop_requested() ? std::nullopt
                                             : std::make_optional<decltype(job(stop))>(job(stop));
            },
            &m_worker,
            [done = std::move(done), stop](auto result) {
                if (result && !stop.stop_requested())
                    done(std::move(*result));
            });
    }

    void cancel() { m_stop.request_stop(); }

private:
    std::stop_source m_stop;
    WorkerThread m_worker;
};

} // namespace baibian
