#include "engine/chips/tiling_search.h"

#include "engine/chips/bit_set.h"
#include "engine/chips/fitting.h"

#include <algorithm>
#include <span>
#include <utility>

// Backtracking over bit sets. The first gap in scan order has to be covered by some chip's own
// first cell, so only placements that start there are tried, and no tiling is reached twice.

namespace baibian::chips {
namespace {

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

// `Cells` has a bit for each open cell in scan order, and `Forms` one for each orientation of each
// kind.
template <class Cells, class Forms>
class BitSearch final : public TilingSearch {
public:
    BitSearch(const Board& board, const ChipSet& chipSet, std::vector<Cell> open)
        : m_board(board),
          m_open(std::move(open)),
          m_cellCount(static_cast<int>(m_open.size())),
          m_bitOfCell(board.size())
    {
        std::ranges::sort(m_open, ScanOrder(board));
        for (int bit = 0; bit < m_cellCount; ++bit)
            m_bitOfCell[board.indexOf(m_open[bit])] = bit;
        m_all = Cells::below(m_cellCount);
        listForms(chipSet);
        for (const Cell cell : m_open)
            listPlacementsFrom(cell);
        // A small board is searched sooner than a memory is cleared.
        constexpr int largestSmallBoard = 36;
        m_memoryBits = m_cellCount > largestSmallBoard ? 15 : 6;
        m_memory.resize(std::size_t{1} << m_memoryBits);
    }

    void visitTilings(const Task& task, Budget& budget, const Visitor& visit) override
    {
        run(task, budget, &visit);
    }
    std::uint64_t countTilings(const Task& task, Budget& budget) override
    {
        return run(task, budget, nullptr);
    }

    Tiling placementsOf(int kind) const override
    {
        Tiling placements;
        for (int start = 0; start < m_cellCount; ++start) {
            for (Forms forms = m_starts[start].fitting & m_kinds[kind].forms; !forms.isEmpty();)
                placements.push_back(placementAt(start, forms.takeFirst()));
        }
        return placements;
    }

private:
    static constexpr int chunkBits = 6;
    static constexpr int chunks = 3;

    struct Form {
        int kind = 0;
        const Shape* shape = nullptr;
        Cell first;
    };
    struct Kind {
        Forms forms;
        std::uint64_t weight = 0; // Its digit's place in a number that stands for a whole stock.
        int left = 0;
    };
    // What can be put with its first cell on one cell.
    struct Start {
        Forms fitting;
        Cells neighbours;
        // For each way to cover the next few cells, the forms that it blocks. Looking those up
        // rules out most forms at once.
        std::array<std::array<Forms, 1 << chunkBits>, chunks> blocked{};
    };
    struct State {
        Cells covered;
        Forms inStock;
        std::uint64_t stock = 0;
    };
    struct Memory {
        Cells covered;
        std::uint64_t stock = 0;
        std::uint64_t tilings = 0;
    };

    void listForms(const ChipSet& chipSet)
    {
        const std::vector<int> stock = chipSet.stock();
        std::uint64_t weight = 1;
        for (int kind = 0; kind < std::ssize(stock); ++kind) {
            m_kinds.push_back({{}, weight});
            weight *= stock[kind] + 1;
            for (const Shape& shape : chipSet.kinds()[kind].orientations) {
                m_kinds.back().forms.insert(m_formCount++);
                m_forms.push_back(
                    {kind, &shape, std::ranges::min(shape.cells(), ScanOrder(m_board))});
            }
        }
        m_starts.reserve(m_cellCount);
        m_cells.reserve(m_cellCount * m_formCount);
    }

    // Empty unless all are open.
    Cells cellsAt(const std::vector<Cell>& cells, Cell corner) const
    {
        Cells bits;
        for (const Cell cell : cells) {
            if (m_board.at(corner + cell) != Ground::Open)
                return {};
            bits.insert(m_bitOfCell[m_board.indexOf(corner + cell)]);
        }
        return bits;
    }

    void listPlacementsFrom(Cell cell)
    {
        const int bit = static_cast<int>(m_starts.size());
        Start& start = m_starts.emplace_back();
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
            if (m_board.at(cell + step) == Ground::Open)
                start.neighbours.insert(m_bitOfCell[m_board.indexOf(cell + step)]);
        }
        for (int form = 0; form < m_formCount; ++form) {
            const Cells cells = m_cells.emplace_back(
                cellsAt(m_forms[form].shape->cells(), cell - m_forms[form].first));
            if (!cells.isEmpty())
                start.fitting.insert(form);
            for (auto near = (cells.from(bit) >> 1) % (1U << (chunks * chunkBits)); near != 0;
                 near &= near - 1) {
                const int offset = std::countr_zero(near);
                start.blocked[offset / chunkBits][1U << (offset % chunkBits)].insert(form);
            }
        }
        for (auto& chunk : start.blocked) {
            for (unsigned covered = 1; covered < chunk.size(); ++covered)
                chunk[covered] = chunk[covered & (covered - 1)] | chunk[covered & (0 - covered)];
        }
    }

    Placement placementAt(int start, int form) const
    {
        return {m_forms[form].kind, m_forms[form].shape, m_open[start] - m_forms[form].first};
    }

    // Some of these may still be blocked farther on.
    Forms candidatesAt(int gap, const State& state) const
    {
        const Start& start = m_starts[gap];
        const std::uint64_t near = state.covered.from(gap) >> 1;
        Forms forms = start.fitting & state.inStock;
        for (int chunk = 0; chunk < chunks; ++chunk)
            forms = forms - start.blocked[chunk][(near >> (chunk * chunkBits)) % (1U << chunkBits)];
        return forms;
    }

    std::uint64_t run(const Task& task, Budget& budget, const Visitor* visit)
    {
        State state{cellsAt(task.taken, {})};
        for (int kind = 0; kind < std::ssize(m_kinds); ++kind) {
            m_kinds[kind].left = task.stock[kind];
            state.stock += m_kinds[kind].weight * task.stock[kind];
            state.inStock =
                task.stock[kind] > 0 ? state.inStock | m_kinds[kind].forms : state.inStock;
        }
        m_budget = &budget;
        return budget.spend() && isPromising(state) ? search(state, visit) : 0;
    }

    // A spot that can't be filled may come last in the scan, after a long and useless search. So
    // the parts of a board that chips have cut up are tried alone, but for the largest.
    bool isPromising(const State& state)
    {
        std::vector<std::pair<int, Cells>> parts;
        for (Cells rest = m_all - state.covered; !rest.isEmpty(); rest = rest - parts.back().second)
            parts.push_back(partAround(Cells(rest).takeFirst(), rest));
        std::ranges::sort(parts, {}, [](const auto& part) { return part.first; });
        const Visitor stop = [](const Tiling&) { return false; };
        for (std::size_t part = 0; part + 1 < parts.size(); ++part) {
            if (search({m_all - parts[part].second, state.inStock, state.stock}, &stop) == 0)
                return false;
        }

        Cells coverable = state.covered;
        for (Cells rest = m_all - state.covered; !rest.isEmpty();) {
            const int start = rest.takeFirst();
            for (Forms forms = candidatesAt(start, state); !forms.isEmpty();) {
                const Cells& cells = m_cells[start * m_formCount + forms.takeFirst()];
                coverable = cells.intersects(state.covered) ? coverable : coverable | cells;
            }
        }
        return coverable == m_all;
    }

    // With its size.
    std::pair<int, Cells> partAround(int seed, const Cells& free) const
    {
        Cells part;
        part.insert(seed);
        int size = 0;
        for (Cells frontier = part; !frontier.isEmpty(); ++size) {
            const Cells fresh = (m_starts[frontier.takeFirst()].neighbours & free) - part;
            part = part | fresh;
            frontier = frontier | fresh;
        }
        return {size, part};
    }

    std::uint64_t search(const State& state, const Visitor* visit)
    {
        m_visit = visit;
        m_isStopped = false;
        const int gap = state.covered.firstGap();
        return gap == m_cellCount ? finish(0) : extend(state, gap, candidatesAt(gap, state), 0);
    }

    std::uint64_t finish(int depth)
    {
        if (m_visit != nullptr) {
            Tiling tiling;
            for (const auto& [start, form] : std::span(m_path).first(depth))
                tiling.push_back(placementAt(start, form));
            m_isStopped = !(*m_visit)(tiling);
        }
        return 1;
    }

    // Different orders of chips often leave the same cells and the same stock, so the number of
    // tilings from there is remembered.
    std::uint64_t extend(const State& state, int gap, Forms forms, int depth)
    {
        Memory& memory = m_memory[(state.covered.hash() + state.stock * 0xbf58476d1ce4e5b9)
                                  >> (64 - m_memoryBits)];
        if (memory.covered == state.covered && memory.stock == state.stock
            && (memory.tilings == 0 || m_visit == nullptr))
            return memory.tilings;
        m_isStopped = !m_budget->spend();

        std::uint64_t tilings = 0;
        while (!forms.isEmpty() && !m_isStopped) {
            const int form = forms.takeFirst();
            const Cells& cells = m_cells[gap * m_formCount + form];
            if (cells.intersects(state.covered))
                continue;
            Kind& kind = m_kinds[m_forms[form].kind];
            const State next{state.covered | cells,
                             kind.left == 1 ? state.inStock - kind.forms : state.inStock,
                             state.stock - kind.weight};
            m_path[depth] = {gap, form};
            const int nextGap = next.covered.firstGap();
            if (nextGap == m_cellCount) {
                tilings += finish(depth + 1);
            } else if (const Forms nextForms = candidatesAt(nextGap, next); !nextForms.isEmpty()) {
                --kind.left;
                tilings += extend(next, nextGap, nextForms, depth + 1);
                ++kind.left;
            }
        }
        tilings = std::min(tilings, mostSolutions);
        if (!m_isStopped)
            memory = {state.covered, state.stock, tilings};
        return tilings;
    }

    Board m_board;
    std::vector<Cell> m_open;
    int m_cellCount;
    std::vector<int> m_bitOfCell;
    Cells m_all;
    std::vector<Form> m_forms;
    int m_formCount = 0;
    std::vector<Kind> m_kinds;
    std::vector<Start> m_starts;
    std::vector<Cells> m_cells; // By start, and then by form.
    int m_memoryBits = 0;
    std::vector<Memory> m_memory;

    Budget* m_budget = nullptr;
    const Visitor* m_visit = nullptr;
    bool m_isStopped = false;
    std::array<std::pair<int, int>, maxChips> m_path{};
};

} // namespace

std::vector<Cell> Placement::cells() const
{
    std::vector<Cell> placed = shape->cells();
    for (Cell& cell : placed)
        cell = cell + corner;
    return placed;
}

std::unique_ptr<TilingSearch> TilingSearch::make(const Board& board, const ChipSet& chipSet)
{
    using Word = BitSet<1>;
    using AllCells = BitSet<(maxSide * maxSide + 63) / 64>;
    using AllForms = BitSet<(8 * maxChips + 63) / 64>;

    std::vector<Cell> open = board.cellsOf(Ground::Open);
    int forms = 0;
    for (const ChipKind& kind : chipSet.kinds())
        forms += static_cast<int>(kind.orientations.size());
    if (std::ssize(open) <= Word::capacity && forms <= Word::capacity)
        return std::make_unique<BitSearch<Word, Word>>(board, chipSet, std::move(open));
    return std::make_unique<BitSearch<AllCells, AllForms>>(board, chipSet, std::move(open));
}

} // namespace baibian::chips
