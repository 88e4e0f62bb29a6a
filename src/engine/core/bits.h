#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace baibian {

/// Counts the set bits among the lowest 16. On a portable build, std::popcount calls a function
/// that is several times slower than these two lookups.
inline int countBits(unsigned bits)
{
    static constexpr auto inByte = [] {
        std::array<std::uint8_t, 256> counts{};
        for (unsigned byte = 0; byte < counts.size(); ++byte)
            counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
        return counts;
    }();
    return inByte[bits & 0xff] + inByte[(bits >> 8) & 0xff];
}

/// Asks the processor to load memory that will be read soon into its cache.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace baibian
