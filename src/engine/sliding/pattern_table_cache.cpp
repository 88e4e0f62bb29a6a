#include "engine/sliding/pattern_table_cache.h"

namespace baibian::sliding {
namespace {

bool isReadyIn(int milliseconds, const std::shared_future<OptimalSearch>& future)
{
    return future.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
}

} // namespace

const OptimalSearch* PatternTableCache::ready(Size size)
{
    {
        const std::scoped_lock lock(m_mutex);
        const auto large = m_futures.find({size, TableSize::Large});
        if (large != m_futures.end() && isReadyIn(0, large->second))
            return &large->second.get();
    }
    const Future small = futureFor(size, TableSize::Small);
    return isReadyIn(0, small) ? &small.get() : nullptr;
}

const OptimalSearch* PatternTableCache::await(Size size, TableSize tableSize, SearchBudget& budget)
{
    const Future future =
        futureFor(size, OptimalSearch::hasLargeTables(size) ? tableSize : TableSize::Small);
    while (!isReadyIn(2, future)) {
        if (!budget.check())
            return nullptr;
    }
    return &future.get();
}

PatternTableCache::Future PatternTableCache::futureFor(Size size, TableSize tableSize)
{
    const std::scoped_lock lock(m_mutex);
    Future& future = m_futures[{size, tableSize}];
    if (!future.valid()) {
        future = std::async(std::launch::async, [=, stop = m_stop.get_token()] {
            return OptimalSearch(size, tableSize, stop);
        });
    }
    return future;
}

} // namespace baibian::sliding
