#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace baibian {

/// std::popcount for up to 16 bits. A portable build has no instruction for that, and calls a
/// function that is several times slower than two lookups.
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

/// Starts fetching memory that will be read soon.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace baibian
