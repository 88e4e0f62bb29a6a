#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace baibian {

/// A SplitMix64 generator with its own shuffle. The standard library's distributions differ between
/// implementations, and a seed has to give the same puzzle everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Returns a uniform number from 0 to `limit` - 1. The bias is below one in four billion.
    int below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }

    template <class Item>
    void shuffle(std::span<Item> items)
    {
        for (int count = static_cast<int>(items.size()); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace baibian
