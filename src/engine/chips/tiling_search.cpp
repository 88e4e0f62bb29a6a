#include "engine/chips/tiling_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

// Backtracking over bit sets. The first gap in scan order has to be covered by some chip's own
// first cell, so only placements that start there are tried, and no tiling is reached twice.

namespace baibian::chips {
namespace {

constexpr int wordBits = 64;

template <int Words>
class CellSet {
public:
    void insert(int cell) { m_words[cell / wordBits] |= std::uint64_t{1} << (cell % wordBits); }

    bool intersects(const CellSet& other) const
    {
        std::uint64_t common = 0;
        for (int word = 0; word < Words; ++word)
            common |= m_words[word] & other.m_words[word];
        return common != 0;
    }

    friend CellSet operator|(CellSet a, const CellSet& b)
    {
        for (int word = 0; word < Words; ++word)
            a.m_words[word] |= b.m_words[word];
        return a;
    }

    int firstGap() const
    {
        int word = 0;
        while (word < Words - 1 && ~m_words[word] == 0)
            ++word;
        return word * wordBits + std::countr_one(m_words[word]);
    }

private:
    std::array<std::uint64_t, Words> m_words{};
};

// Scanning along the short side keeps the ragged front short, so mistakes show early.
class ScanOrder {
public:
    explicit ScanOrder(const Board& board) : m_byColumns(board.width() > board.height()) {}

    bool operator()(Cell a, Cell b) const
    {
        return m_byColumns ? std::pair(a.column, a.row) < std::pair(b.column, b.row) : a < b;
    }

private:
    bool m_byColumns;
};

template <int Words>
class Search {
public:
    Search(std::vector<int> stock, Budget& budget, const std::function<bool(const Tiling&)>& visit)
        : m_stock(std::move(stock)), m_budget(budget), m_visit(visit)
    {
    }

    void run(const Board& board, const ChipSet& chipSet, std::vector<Cell> open)
    {
        std::ranges::sort(open, ScanOrder(board));
        m_cellCount = static_cast<int>(open.size());
        listCandidates(board, chipSet, open);

        // A cell that nothing covers may come last in the scan, after a long and useless search.
        CellSet<Words> coverable;
        for (const CellSet<Words>& cells : m_cells)
            coverable = coverable | cells;
        if (coverable.firstGap() < m_cellCount)
            return;

        std::uint64_t kindsInStock = 0;
        for (int kind = 0; kind < std::ssize(m_stock); ++kind)
            kindsInStock |= std::uint64_t{m_stock[kind] > 0} << kind;
        extend({}, kindsInStock);
    }

private:
    void listCandidates(const Board& board, const ChipSet& chipSet, const std::vector<Cell>& open)
    {
        std::vector<int> bitOfCell(board.size());
        for (int bit = 0; bit < m_cellCount; ++bit)
            bitOfCell[board.indexOf(open[bit])] = bit;

        for (const Cell first : open) {
            for (int kind = 0; kind < std::ssize(m_stock); ++kind) {
                m_groupStart.push_back(static_cast<int>(m_cells.size()));
                if (m_stock[kind] == 0)
                    continue;
                for (const Shape& shape : chipSet.kinds()[kind].orientations) {
                    const Cell corner = first - std::ranges::min(shape.cells(), ScanOrder(board));
                    addIfItFits(board, bitOfCell, {kind, &shape, corner});
                }
            }
        }
        m_groupStart.push_back(static_cast<int>(m_cells.size()));
    }

    void addIfItFits(const Board& board, const std::vector<int>& bitOfCell, Placement placement)
    {
        CellSet<Words> cells;
        for (const Cell cell : placement.shape->cells()) {
            if (board.at(placement.corner + cell) != Ground::Open)
                return;
            cells.insert(bitOfCell[board.indexOf(placement.corner + cell)]);
        }
        m_cells.push_back(cells);
        m_placements.push_back(placement);
    }

    // False ends the whole search.
    bool extend(const CellSet<Words>& covered, std::uint64_t kindsInStock)
    {
        if (!m_budget.spend())
            return false;
        const int gap = covered.firstGap();
        if (gap == m_cellCount)
            return m_visit(m_tiling);

        for (std::uint64_t kinds = kindsInStock; kinds != 0; kinds &= kinds - 1) {
            const int kind = std::countr_zero(kinds);
            const std::size_t group = gap * m_stock.size() + kind;
            for (int index = m_groupStart[group]; index < m_groupStart[group + 1]; ++index) {
                if (covered.intersects(m_cells[index]))
                    continue;
                const std::uint64_t usedUp = std::uint64_t{--m_stock[kind] == 0} << kind;
                m_tiling.push_back(m_placements[index]);
                if (!extend(covered | m_cells[index], kindsInStock ^ usedUp))
                    return false;
                m_tiling.pop_back();
                ++m_stock[kind];
            }
        }
        return true;
    }

    std::vector<int> m_stock;
    Budget& m_budget;
    const std::function<bool(const Tiling&)>& m_visit;
    int m_cellCount = 0;

    // Every placement that fits the empty board, grouped by first cell and then by kind.
    std::vector<Placement> m_placements;
    std::vector<CellSet<Words>> m_cells;
    std::vector<int> m_groupStart;

    Tiling m_tiling;
};

} // namespace

void searchTilings(const Board& board, const ChipSet& chipSet, std::vector<int> stock,
                   Budget& budget, const std::function<bool(const Tiling&)>& visit)
{
    static_assert(maxChips <= wordBits, "the kinds in stock are the bits of one word");
    constexpr int mostWords = (maxSide * maxSide + wordBits - 1) / wordBits;

    std::vector<Cell> open = board.cellsOf(Ground::Open);
    if (std::ssize(open) <= wordBits)
        Search<1>(std::move(stock), budget, visit).run(board, chipSet, std::move(open));
    else
        Search<mostWords>(std::move(stock), budget, visit).run(board, chipSet, std::move(open));
}

} // namespace baibian::chips
