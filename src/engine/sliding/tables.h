#pragma once

#include "engine/sliding/shortest_search.h"

#include <future>
#include <map>
#include <mutex>

namespace baibian::sliding {

/// The tables for each small size, built on a thread of their own when first asked for. A search
/// that gives up waiting therefore doesn't undo the work. Safe to share between threads.
class Tables {
public:
    /// Starts building without waiting.
    void prepare(Size size) { futureFor(size); }
    /// Null if the budget is spent before they are ready.
    const ShortestSearch* await(Size size, Budget& budget);

private:
    std::shared_future<ShortestSearch> futureFor(Size size);

    std::mutex m_mutex;
    std::map<Size, std::shared_future<ShortestSearch>> m_bySize;
};

} // namespace baibian::sliding
