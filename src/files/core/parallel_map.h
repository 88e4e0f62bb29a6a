#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace baibian {

/// Calls a function for each index, in order, on several threads. It does the work of
/// QtConcurrent::mapped() in a way that ThreadSanitizer can follow, as it can't Qt's own locks.
template <class Value>
class ParallelMap {
public:
    template <class Work>
    ParallelMap(std::size_t count, int threads, Work work) : m_promises(count)
    {
        for (std::promise<Value>& promise : m_promises)
            m_results.push_back(promise.get_future());
        const auto run = [this, work](const std::stop_token& stop) {
            for (std::size_t index = m_next++; index < m_promises.size() && !stop.stop_requested();
                 index = m_next++)
                std::promise<Value>(std::move(m_promises[index])).set_value(work(index));
        };
        constexpr int mostThreads = 256;
        while (m_threads.size() < std::min<std::size_t>(count, std::clamp(threads, 1, mostThreads)))
            m_threads.emplace_back(run);
    }

    bool waitFor(std::size_t index, std::chrono::milliseconds time) const
    {
        return m_results[index].wait_for(time) == std::future_status::ready;
    }
    /// Waits for it. Once for each index.
    Value take(std::size_t index) { return m_results[index].get(); }

private:
    std::vector<std::promise<Value>> m_promises;
    std::vector<std::future<Value>> m_results;
    std::atomic<std::size_t> m_next = 0;
    std::vector<std::jthread> m_threads; // Last, so that they end first.
};

} // namespace baibian
