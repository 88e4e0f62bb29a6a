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
    Tables() = default;
    ~Tables() { m_stop.request_stop(); }

    /// The largest that are built, or null. If there are none, the small ones are begun.
    const ShortestSearch* ready(Size size);
    /// Null if the budget is spent before they are ready.
    const ShortestSearch* await(Size size, TableSize tableSize, Budget& budget);

private:
    using Future = std::shared_future<ShortestSearch>;

    Future futureFor(Size size, TableSize tableSize);

    std::stop_source m_stop;
    std::mutex m_mutex;
    std::map<std::pair<Size, TableSize>, Future> m_futures;
};

} // namespace baibian::sliding
