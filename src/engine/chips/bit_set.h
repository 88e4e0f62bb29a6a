#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>

namespace baibian::chips {

/// A fixed-size bit set with the operations that the tiling search needs and std::bitset lacks.
template <int Words>
class BitSet {
public:
    static constexpr int capacity = 64 * Words;

    /// Returns the set of all bits from 0 to `count` - 1.
    static BitSet below(int count)
    {
        BitSet set;
        for (int bit = 0; bit < count; ++bit)
            set.insert(bit);
        return set;
    }

    void insert(int bit) { m_words[wordOf(bit)] |= std::uint64_t{1} << (bit & 63); }
    bool isEmpty() const { return *this == BitSet(); }
    bool intersects(const BitSet& other) const { return !(*this & other).isEmpty(); }

    /// Returns the lowest bit that is not set, or the capacity if all are set.
    int firstGap() const
    {
        int word = 0;
        while (word < Words - 1 && ~m_words[word] == 0)
            ++word;
        return word * 64 + std::countr_one(m_words[word]);
    }

    /// Removes and returns the lowest set bit. The set must not be empty.
    int takeFirst()
    {
        int word = 0;
        while (word < Words - 1 && m_words[word] == 0)
            ++word;
        const int bit = word * 64 + std::countr_zero(m_words[word]);
        m_words[word] &= m_words[word] - 1;
        return bit;
    }

    /// Returns the 64 bits that start at `bit`.
    std::uint64_t from(int bit) const
    {
        const int word = wordOf(bit);
        const std::uint64_t next = word + 1 < Words ? m_words[word + 1] : 0;
        return m_words[word] >> (bit & 63) | (next << 1) << (63 - (bit & 63));
    }

    std::uint64_t hash() const
    {
        std::uint64_t sum = 0;
        for (const std::uint64_t word : m_words)
            sum = (sum + word) * 0x9e3779b97f4a7c15;
        return sum;
    }

    friend BitSet operator|(const BitSet& a, const BitSet& b)
    {
        return combined(a, b, std::bit_or());
    }
    friend BitSet operator&(const BitSet& a, const BitSet& b)
    {
        return combined(a, b, std::bit_and());
    }
    friend BitSet operator-(const BitSet& a, const BitSet& b)
    {
        return combined(a, b,
                        [](std::uint64_t kept, std::uint64_t removed) { return kept & ~removed; });
    }
    friend bool operator==(const BitSet& a, const BitSet& b)
    {
        std::uint64_t differences = 0;
        for (int word = 0; word < Words; ++word)
            differences |= a.m_words[word] ^ b.m_words[word];
        return differences == 0;
    }

private:
    static int wordOf(int bit) { return Words == 1 ? 0 : bit / 64; }

    template <class Operation>
    static BitSet combined(BitSet a, const BitSet& b, Operation operation)
    {
        for (int word = 0; word < Words; ++word)
            a.m_words[word] = operation(a.m_words[word], b.m_words[word]);
        return a;
    }

    std::array<std::uint64_t, Words> m_words{};
};

} // namespace baibian::chips
