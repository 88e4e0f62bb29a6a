#pragma once

#include "engine/sliding/optimal_search.h"

#include <future>
#include <map>
#include <mutex>

namespace baibian::sliding {

/// Builds the pattern tables for each board size on a separate thread, and keeps them. A search
/// that stops waiting therefore does not waste the work. It is thread-safe.
class PatternTableCache {
public:
    PatternTableCache() = default;
    ~PatternTableCache() { m_stop.request_stop(); }

    /// Returns the search with the largest tables that are ready. If none are, it starts building
    /// the small ones and returns null.
    const OptimalSearch* ready(Size size);
    /// Waits until the tables are built, or returns null if the budget runs out first.
    const OptimalSearch* await(Size size, TableSize tableSize, SearchBudget& budget);

private:
    using Future = std::shared_future<OptimalSearch>;

    Future futureFor(Size size, TableSize tableSize);

    std::stop_source m_stop;
    std::mutex m_mutex;
    std::map<std::pair<Size, TableSize>, Future> m_futures;
};

} // namespace baibian::sliding
