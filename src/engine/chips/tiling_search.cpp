#include "engine/chips/tiling_search.h"

#include "engine/chips/bit_set.h"
#include "engine/chips/placement_rules.h"

#include <algorithm>
#include <span>
#include <utility>

// This is an exact cover search, by backtracking over bit sets. The cells are numbered in scan
// order. Every cell before the first uncovered one is covered, so the chip that covers that cell
// must have its own first cell there. Trying only such placements therefore reaches every tiling,
// and reaches it once.
//
// What can still be done depends only on the covered cells and the remaining chips, so the number
// of tilings from each such state is cached.

namespace baibian::chips {
namespace {

// Orders cells along the board's short side. That keeps the edge of the covered area short, so dead
// ends show early.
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

// `Cells` has a bit for each open cell in scan order, and `OrientedChips` has a bit for each
// orientation of each kind of chip.
template <class Cells, class OrientedChips>
class BitSetSearch final : public TilingSearch {
public:
    BitSetSearch(const Board& board, const ChipSet& chipSet, std::vector<Cell> open)
        : m_board(board),
          m_open(std::move(open)),
          m_cellCount(static_cast<int>(m_open.size())),
          m_bitOfCell(board.size())
    {
        std::ranges::sort(m_open, ScanOrder(board));
        for (int bit = 0; bit < m_cellCount; ++bit)
            m_bitOfCell[board.indexOf(m_open[bit])] = bit;
        m_all = Cells::below(m_cellCount);
        listOrientedChips(chipSet);
        for (const Cell cell : m_open)
            listPlacementsFrom(cell);
        // A small board gets a small cache, because clearing a large one would take longer than the
        // search.
        constexpr int largestSmallBoard = 36;
        m_cacheBits = m_cellCount > largestSmallBoard ? 15 : 6;
        m_cached.resize(std::size_t{1} << m_cacheBits);
    }

    void visitTilings(const Task& task, SearchBudget& budget, const Visitor& visit) override
    {
        run(task, budget, &visit);
    }
    std::uint64_t countTilings(const Task& task, SearchBudget& budget) override
    {
        return run(task, budget, nullptr);
    }

    Tiling placementsOf(int kind) const override
    {
        Tiling placements;
        for (int start = 0; start < m_cellCount; ++start) {
            for (OrientedChips orientedChips =
                     m_starts[start].fitting & m_kinds[kind].orientedChips;
                 !orientedChips.isEmpty();)
                placements.push_back(placementAt(start, orientedChips.takeFirst()));
        }
        return placements;
    }

private:
    static constexpr int chunkBits = 6;
    static constexpr int chunks = 3;

    struct OrientedChip {
        int kind = 0;
        const Shape* shape = nullptr;
        Cell first;
    };
    struct Kind {
        OrientedChips orientedChips;
        // All remaining chips are encoded as one mixed-radix number, and this is the kind's place
        // value in it.
        std::uint64_t weight = 0;
        int left = 0;
    };
    // The placements whose first cell is one particular cell of the board.
    struct StartCell {
        OrientedChips fitting;
        Cells neighbours;
        // For each pattern of covered cells just after this one, this lists the placements that the
        // pattern blocks. A few lookups then rule out most placements.
        std::array<std::array<OrientedChips, 1 << chunkBits>, chunks> blocked{};
    };
    struct State {
        Cells covered;
        OrientedChips inStock;
        std::uint64_t stock = 0;
    };
    struct CacheEntry {
        Cells covered;
        std::uint64_t stock = 0;
        std::uint64_t tilings = 0;
    };

    void listOrientedChips(const ChipSet& chipSet)
    {
        const std::vector<int> stock = chipSet.stock();
        std::uint64_t weight = 1;
        for (int kind = 0; kind < std::ssize(stock); ++kind) {
            m_kinds.push_back({{}, weight});
            weight *= stock[kind] + 1;
            for (const Shape& shape : chipSet.kinds()[kind].orientations) {
                m_kinds.back().orientedChips.insert(m_orientedCount++);
                m_orientedChips.push_back(
                    {kind, &shape, std::ranges::min(shape.cells(), ScanOrder(m_board))});
            }
        }
        m_starts.reserve(m_cellCount);
        m_cells.reserve(m_cellCount * m_orientedCount);
    }

    // Returns the bits of the shifted cells, or an empty set if any of them is not open.
    Cells cellsAt(const std::vector<Cell>& cells, Cell corner) const
    {
        Cells bits;
        for (const Cell cell : cells) {
            if (m_board.at(corner + cell) != CellType::Open)
                return {};
            bits.insert(m_bitOfCell[m_board.indexOf(corner + cell)]);
        }
        return bits;
    }

    void listPlacementsFrom(Cell cell)
    {
        const int bit = static_cast<int>(m_starts.size());
        StartCell& start = m_starts.emplace_back();
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
            if (m_board.at(cell + step) == CellType::Open)
                start.neighbours.insert(m_bitOfCell[m_board.indexOf(cell + step)]);
        }
        for (int oriented = 0; oriented < m_orientedCount; ++oriented) {
            const Cells cells = m_cells.emplace_back(cellsAt(
                m_orientedChips[oriented].shape->cells(), cell - m_orientedChips[oriented].first));
            if (!cells.isEmpty())
                start.fitting.insert(oriented);
            for (auto near = (cells.from(bit) >> 1) % (1U << (chunks * chunkBits)); near != 0;
                 near &= near - 1) {
                const int offset = std::countr_zero(near);
                start.blocked[offset / chunkBits][1U << (offset % chunkBits)].insert(oriented);
            }
        }
        for (auto& chunk : start.blocked) {
            for (unsigned covered = 1; covered < chunk.size(); ++covered)
                chunk[covered] = chunk[covered & (covered - 1)] | chunk[covered & (0 - covered)];
        }
    }

    GridPlacement placementAt(int start, int oriented) const
    {
        return {m_orientedChips[oriented].kind, m_orientedChips[oriented].shape,
                m_open[start] - m_orientedChips[oriented].first};
    }

    // Returns the oriented chips that may start at `gap`. Some of them may still hit a covered cell
    // farther away.
    OrientedChips candidatesAt(int gap, const State& state) const
    {
        const StartCell& start = m_starts[gap];
        const std::uint64_t near = state.covered.from(gap) >> 1;
        OrientedChips orientedChips = start.fitting & state.inStock;
        for (int chunk = 0; chunk < chunks; ++chunk)
            orientedChips =
                orientedChips
                - start.blocked[chunk][(near >> (chunk * chunkBits)) % (1U << chunkBits)];
        return orientedChips;
    }

    std::uint64_t run(const Task& task, SearchBudget& budget, const Visitor* visit)
    {
        State state{cellsAt(task.taken, {})};
        for (int kind = 0; kind < std::ssize(m_kinds); ++kind) {
            m_kinds[kind].left = task.stock[kind];
            state.stock += m_kinds[kind].weight * task.stock[kind];
            state.inStock =
                task.stock[kind] > 0 ? state.inStock | m_kinds[kind].orientedChips : state.inStock;
        }
        m_budget = &budget;
        return budget.spend() && mayBeSolvable(state) ? search(state, visit) : 0;
    }

    // Rules out hopeless states before a long search: every separate uncovered area but the largest
    // must be fillable alone, and every cell must be coverable.
    bool mayBeSolvable(const State& state)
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
            for (OrientedChips orientedChips = candidatesAt(start, state);
                 !orientedChips.isEmpty();) {
                const Cells& cells = m_cells[start * m_orientedCount + orientedChips.takeFirst()];
                coverable = cells.intersects(state.covered) ? coverable : coverable | cells;
            }
        }
        return coverable == m_all;
    }

    // Returns the size and the cells of the connected uncovered area that contains `seed`.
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
            for (const auto& [start, oriented] : std::span(m_path).first(depth))
                tiling.push_back(placementAt(start, oriented));
            m_isStopped = !(*m_visit)(tiling);
        }
        return 1;
    }

    // Counts the tilings that continue from `state`. The count is cached, because different orders
    // of chips often lead to the same state.
    std::uint64_t extend(const State& state, int gap, OrientedChips orientedChips, int depth)
    {
        CacheEntry& cached = m_cached[(state.covered.hash() + state.stock * 0xbf58476d1ce4e5b9)
                                      >> (64 - m_cacheBits)];
        if (cached.covered == state.covered && cached.stock == state.stock
            && (cached.tilings == 0 || m_visit == nullptr))
            return cached.tilings;
        m_isStopped = !m_budget->spend();

        std::uint64_t tilings = 0;
        while (!orientedChips.isEmpty() && !m_isStopped) {
            const int oriented = orientedChips.takeFirst();
            const Cells& cells = m_cells[gap * m_orientedCount + oriented];
            if (cells.intersects(state.covered))
                continue;
            Kind& kind = m_kinds[m_orientedChips[oriented].kind];
            const State next{state.covered | cells,
                             kind.left == 1 ? state.inStock - kind.orientedChips : state.inStock,
                             state.stock - kind.weight};
            m_path[depth] = {gap, oriented};
            const int nextGap = next.covered.firstGap();
            if (nextGap == m_cellCount) {
                tilings += finish(depth + 1);
            } else if (const OrientedChips nextCandidates = candidatesAt(nextGap, next);
                       !nextCandidates.isEmpty()) {
                --kind.left;
                tilings += extend(next, nextGap, nextCandidates, depth + 1);
                ++kind.left;
            }
        }
        tilings = std::min(tilings, mostSolutions);
        if (!m_isStopped)
            cached = {state.covered, state.stock, tilings};
        return tilings;
    }

    Board m_board;
    std::vector<Cell> m_open;
    int m_cellCount;
    std::vector<int> m_bitOfCell;
    Cells m_all;
    std::vector<OrientedChip> m_orientedChips;
    int m_orientedCount = 0;
    std::vector<Kind> m_kinds;
    std::vector<StartCell> m_starts;
    // These are the cells of each placement, indexed by its first cell and then by its oriented
    // chip.
    std::vector<Cells> m_cells;
    int m_cacheBits = 0;
    std::vector<CacheEntry> m_cached;

    SearchBudget* m_budget = nullptr;
    const Visitor* m_visit = nullptr;
    bool m_isStopped = false;
    std::array<std::pair<int, int>, maxChips> m_path{};
};

} // namespace

std::vector<Cell> GridPlacement::cells() const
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
    using AllOrientedChips = BitSet<(8 * maxChips + 63) / 64>;

    std::vector<Cell> open = board.cellsOf(CellType::Open);
    int orientedChips = 0;
    for (const ChipKind& kind : chipSet.kinds())
        orientedChips += static_cast<int>(kind.orientations.size());
    if (std::ssize(open) <= Word::capacity && orientedChips <= Word::capacity)
        return std::make_unique<BitSetSearch<Word, Word>>(board, chipSet, std::move(open));
    return std::make_unique<BitSetSearch<AllCells, AllOrientedChips>>(board, chipSet,
                                                                      std::move(open));
}

} // namespace baibian::chips
