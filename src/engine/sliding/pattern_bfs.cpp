#include "engine/sliding/pattern_bfs.h"

#include <algorithm>

namespace baibian::sliding {
namespace {

// Builds a pattern table by breadth-first search from the goal. All orders of one layout form a bit
// set, so one step advances many arrangements at once.
//
// Every move shifts one tile to a cell of the other colour on a chessboard, so the layouts fall
// into two classes that alternate from round to round. A round therefore never writes to a layout
// that it still has to read, and one array holds both the current frontier and the next.
class PatternBfs {
public:
    using Word = std::uint64_t;
    static constexpr std::size_t wordsInCacheLine = 8;
    static constexpr int padding =
        // The list of orders is padded with this many repeats, so that spread() can split it into
        // four equal parts.
        3;

    PatternBfs(const PatternIndexer& arrangements, std::size_t words, int start)
        : m_arrangements(arrangements),
          m_words(words),
          m_reached(arrangements.layoutCount() * words),
          m_seen(m_reached.size()),
          m_touchedIn(arrangements.layoutCount(), -1),
          m_fresh(words),
          m_orders(arrangements.orderCount() + padding)
    {
        m_reached[start * words] = 1;
        m_touchedIn[start] = 0;
    }

    /// Runs one round of the search, and adds the newly reached arrangements to `marks` unless it
    /// is null. It returns false if there were none.
    bool advance(int round, Word* marks)
    {
        bool isAnyFresh = false;
        for (int layout = 0; layout < m_arrangements.layoutCount(); ++layout) {
            if (m_touchedIn[layout] == round && takeFresh(layout * m_words, marks)) {
                spread(layout, round + 1);
                isAnyFresh = true;
            }
        }
        return isAnyFresh;
    }

private:
    bool takeFresh(std::size_t first, Word* marks)
    {
        PatternIndexer::Order* end = m_orders.data();
        for (std::size_t word = 0, words = m_words; word < words; ++word) {
            const Word fresh = m_fresh[word] = m_reached[first + word] & ~m_seen[first + word];
            if (fresh == 0)
                continue;
            m_seen[first + word] |= fresh;
            if (marks != nullptr)
                marks[first + word] |= fresh;
            for (Word rest = fresh; rest != 0; rest &= rest - 1)
                *end++ = static_cast<PatternIndexer::Order>(word * 64 + std::countr_zero(rest));
        }
        m_orderCount = end - m_orders.data();
        std::fill_n(end, padding, m_orders.front());
        return m_orderCount > 0;
    }

    void spread(int layout, int nextRound)
    {
        m_arrangements.listSteps(layout, m_steps);
        for (const PatternIndexer::Step& step : m_steps) {
            for (std::size_t word = 0; word < m_words; word += wordsInCacheLine)
                prefetch(&m_reached[step.layout * m_words + word]);
        }
        for (const PatternIndexer::Step& step : m_steps) {
            m_touchedIn[step.layout] = nextRound;
            const std::span target(&m_reached[step.layout * m_words], m_words);
            if (step.keepsOrder) {
                std::ranges::transform(target, m_fresh, target.begin(), std::bit_or());
                continue;
            }
            // The list's four quarters are interleaved, because neighbouring entries write to the
            // same word and would stall the processor.
            const std::size_t quarter = (m_orderCount + 3) / 4;
            const auto reach = [&, orders = m_orders.data(),
                                reordered = step.reordered](std::size_t index) {
                const unsigned order = reordered[orders[index]];
                target[order / 64] |= Word{1} << (order % 64);
            };
            for (std::size_t index = 0; index < quarter; ++index) {
                reach(index);
                reach(index + quarter);
                reach(index + 2 * quarter);
                reach(index + 3 * quarter);
            }
        }
    }

    const PatternIndexer& m_arrangements;
    std::size_t m_words;
    std::vector<Word> m_reached;
    std::vector<Word> m_seen;
    std::vector<int> m_touchedIn;

    // These hold the newly reached orders of the current layout, as a bit set and as a list.
    std::vector<Word> m_fresh;
    std::vector<PatternIndexer::Order> m_orders;
    std::size_t m_orderCount = 0;
    std::vector<PatternIndexer::Step> m_steps;
};

// Transposes a 64×64 bit matrix by swapping its two off-diagonal blocks, then those of each
// quarter, and so on.
void transpose(std::array<std::uint64_t, 64>& square)
{
    std::uint64_t mask = 0xffff'ffff;
    for (int half = 32; half > 0; half /= 2, mask ^= mask << half) {
        for (int row = 0; row < 64; row = (row + half + 1) & ~half) {
            const std::uint64_t difference = ((square[row] >> half) ^ square[row + half]) & mask;
            square[row] ^= difference << half;
            square[row + half] ^= difference;
        }
    }
}

} // namespace

BitMatrix transposed(const BitMatrix& matrix)
{
    BitMatrix result{matrix.wordsInRow * 64, (matrix.rows + 63) / 64};
    for (std::size_t band = 0; band < result.wordsInRow; ++band) {
        for (std::size_t word = 0; word < matrix.wordsInRow; ++word) {
            std::array<std::uint64_t, 64> square{};
            for (std::size_t row = band * 64; row < std::min(matrix.rows, band * 64 + 64); ++row)
                square[row % 64] = matrix.words[row * matrix.wordsInRow + word];
            transpose(square);
            for (std::size_t row = 0; row < 64; ++row)
                result.words[(word * 64 + row) * result.wordsInRow + band] = square[row];
        }
    }
    return result;
}

BitMatrix secondBitsOfDistances(const PatternIndexer& arrangements, int goalLayout,
                                const std::stop_token& stop)
{
    BitMatrix bits{static_cast<std::size_t>(arrangements.layoutCount()),
                   static_cast<std::size_t>(arrangements.orderCount() + 63) / 64};
    PatternBfs search(arrangements, bits.wordsInRow, goalLayout);
    int distance = 0;
    while (!stop.stop_requested()
           && search.advance(distance, (distance & 2) != 0 ? bits.words.data() : nullptr))
        ++distance;
    return bits;
}

} // namespace baibian::sliding
