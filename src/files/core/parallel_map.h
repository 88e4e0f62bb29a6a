#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace baibian {

/// Calls a function for each index on several threads. It replaces QtConcurrent::mapped(), whose
/// locks ThreadSanitizer cannot see.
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
    /// Waits for the result at this index and returns it. Each result can be taken once.
    Value take(std::size_t index) { return m_results[index].get(); }

private:
    std::vector<std::promise<Value>> m_promises;
    std::vector<std::future<Value>> m_results;
    std::atomic<std::size_t> m_next = 0;
    // The threads are declared last, so that they are joined before the other members are
    // destroyed.
    std::vector<std::jthread> m_threads;
};

} // namespace baibian
