#include "engine/sliding/tables.h"

namespace baibian::sliding {

const ShortestSearch* Tables::await(Size size, Budget& budget)
{
    const std::shared_future<ShortestSearch> future = futureFor(size);
    while (future.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
        if (!budget.check())
            return nullptr;
    }
    return &future.get();
}

std::shared_future<ShortestSearch> Tables::futureFor(Size size)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_future<ShortestSearch>& future = m_bySize[size];
    if (!future.valid())
        future = std::async(std::launch::async, [size] { return ShortestSearch(size); });
    return future;
}

} // namespace baibian::sliding
