#include "files/core/worker_thread.h"

#include <QCoreApplication>

namespace baibian {

WorkerThread::~WorkerThread()
{
    m_thread = {};
}

void WorkerThread::run(std::function<void()> job)
{
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    if (!m_thread.joinable())
        m_thread = std::jthread(std::bind_front(&WorkerThread::work, this));
    m_hasJob.notify_one();
}

void WorkerThread::customEvent(QEvent* /*event*/)
{
    std::unique_lock lock(m_mutex);
    const std::function<void()> answer = std::move(m_replies.front());
    m_replies.pop_front();
    lock.unlock();
    answer();
}

void WorkerThread::work(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_hasJob.wait(lock, stop, [this] { return !m_jobs.empty(); })) {
        std::function<void()> job = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
    }
}

void WorkerThread::reply(std::function<void()> answer)
{
    const std::scoped_lock lock(m_mutex);
    m_replies.push_back(std::move(answer));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

} // namespace baibian
