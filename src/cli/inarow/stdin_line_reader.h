#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace baibian::cli {

/// Reads standard input on a thread of its own, so that the last line is noticed during a search.
class StdinLineReader {
public:
    /// Reads up to the line that `isLast` recognises. An overlong line is truncated.
    explicit StdinLineReader(std::function<bool(std::string_view)> isLast);

    /// Waits for the next line, and returns std::nullopt when the input has ended.
    std::optional<std::string> take();
    /// Whether the last line arrived more than `time` ago.
    bool endedBefore(std::chrono::milliseconds time) const;

private:
    using Clock = std::chrono::steady_clock;

    void readAll(const std::function<bool(std::string_view)>& isLast);
    void add(std::optional<std::string> line);

    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<std::optional<std::string>> m_lines;
    std::atomic<Clock::time_point> m_end = Clock::time_point::max();
    std::jthread m_reader;
};

} // namespace baibian::cli
