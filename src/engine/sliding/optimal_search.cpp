#include "engine/sliding/optimal_search.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace baibian::sliding {
namespace {

constexpr int mostGroups = 3;
constexpr int mostMoves = 80; // No board that this search handles needs more moves.

// Returns a letter for each tile that names its pattern group. Compact groups give the best lower
// bounds.
std::string groupsFor(Size size, TableSize tableSize)
{
    if (OptimalSearch::hasLargeTables(size))
        return tableSize == TableSize::Large ? "bbbbcbbbaaaaaaa" : "bbbbccbbacaaaaa";
    const int tiles = size.cells() - 1;
    return std::string((tiles + 1) / 2, 'a') + std::string(tiles / 2, 'b');
}

} // namespace

// A node is sized to fill exactly one cache line.
struct alignas(64) OptimalSearch::Node {
    std::uint64_t tiles = 0; // Each cell takes four bits.
    std::array<std::array<PatternTable::State, mostGroups>, views> states{};
    std::array<std::array<std::uint8_t, mostGroups>, views> distances{};
    // For each view, this is the number of moves made plus the lower bound on those that remain.
    std::array<std::uint8_t, views> estimates{};
    std::uint8_t blank = 0;
    std::uint8_t depth = 0;
    MovePruner::State lastMoves = MovePruner::start;
    std::array<std::uint8_t, mostMoves / 4> path{}; // Each move takes two bits.

    /// Returns the order in which to explore nodes, where a lower number comes first.
    int priority() const { return estimates[0] + estimates[1]; }

    Line line() const
    {
        Line moves(depth);
        for (int move = 0; move < depth; ++move)
            moves[move] = directions.at((path.at(move / 4) >> (move % 4 * 2)) & 3);
        return moves;
    }
};

// Expands boards in batches. Nearly every table lookup misses the CPU cache, so all of a batch's
// entries are prefetched before any is read.
class OptimalSearch::NodeExpander {
public:
    NodeExpander(const OptimalSearch& search, int moves) : m_search(search), m_moves(moves) {}

    Result result;

    /// Removes a batch of nodes from the end of `from`, and adds their children to `to`, which may
    /// be the same list.
    void expandBatch(Nodes& from, Nodes& to)
    {
        const std::size_t count = std::min(from.size(), batchSize);
        std::copy(from.end() - static_cast<std::ptrdiff_t>(count), from.end(), m_parents.begin());
        from.resize(from.size() - count);
        result.nodes += count;

        CandidateMove* end = m_candidates.data();
        for (const Node& parent : std::span(m_parents).first(count)) {
            if (parent.depth == m_moves) {
                result.line =
                    // The lower bound never exceeds the moves left, so with none left the board is
                    // solved.
                    parent.line();
                return;
            }
            end = listCandidates(parent, end);
        }
        for (CandidateMove& candidate : std::span(m_candidates.data(), end))
            prefetchEntry(candidate, candidate.firstView);
        // The second view is looked up only for the moves that pass the first view's bound.
        std::size_t kept = 0;
        for (CandidateMove& candidate : std::span(m_candidates.data(), end)) {
            m_kept[kept] = &candidate;
            kept += isWithinBound(candidate, candidate.firstView) ? 1 : 0;
        }
        for (CandidateMove* candidate : std::span(m_kept).first(kept))
            prefetchEntry(*candidate, candidate->firstView ^ 1);
        std::size_t children = 0;
        for (CandidateMove* candidate : std::span(m_kept).first(kept)) {
            m_kept[children] = candidate;
            children += isWithinBound(*candidate, candidate->firstView ^ 1) ? 1 : 0;
        }
        for (const CandidateMove* candidate : std::span(m_kept).first(children))
            push(*candidate, to);
    }

    /// Returns the next layer of the search, or an empty one once a solution is found.
    Nodes childrenOf(Nodes layer)
    {
        Nodes children;
        children.reserve(2 * layer.size());
        while (!layer.empty() && !result.line)
            expandBatch(layer, children);
        return result.line ? Nodes() : std::move(children);
    }

    /// Runs a beam search of the given width, which often finds a solution with little work.
    void probe(Nodes layer, std::size_t width)
    {
        while (!layer.empty()) {
            if (layer.size() > width) {
                std::ranges::nth_element(layer, layer.begin() + static_cast<std::ptrdiff_t>(width),
                                         {}, &Node::priority);
                layer.resize(width);
            }
            layer = childrenOf(std::move(layer));
        }
    }

private:
    static constexpr std::size_t batchSize = 32;

    struct CandidateMove {
        const Node* parent = nullptr;
        std::array<PatternTable::Entry, views> entries;
        std::array<int, views> changes{};
        int lastMoves = MovePruner::start;
        int direction = 0;
        int from = 0;
        int tile = 0;
        int firstView = 0;
    };

    // Lists the legal moves without branching: each candidate is always written, and is kept by
    // advancing the end. The buffer needs one spare place for that.
    CandidateMove* listCandidates(const Node& parent, CandidateMove* next) const
    {
        const int tighterView = parent.estimates[1] > parent.estimates[0] ? 1 : 0;
        for (const Direction direction : directions) {
            const int from = m_search.m_sources[parent.blank][static_cast<int>(direction)];
            const MovePruner::State lastMoves =
                m_search.m_pruner.after(parent.lastMoves, direction);
            next->parent = &parent;
            next->lastMoves = lastMoves;
            next->direction = static_cast<int>(direction);
            next->from = from;
            next->firstView = tighterView;
            next += static_cast<int>(from >= 0) & static_cast<int>(lastMoves != MovePruner::pruned);
        }
        return next;
    }

    void prefetchEntry(CandidateMove& candidate, int view) const
    {
        const BoardView& seen = m_search.m_views[view];
        candidate.tile = static_cast<int>(candidate.parent->tiles >> (4 * candidate.from)) & 15;
        const int table = seen.tableOfTile[candidate.tile];
        candidate.entries[view] = m_search.m_tables[table].after(
            candidate.parent->states[view][table], seen.cellFor[candidate.from],
            seen.cellFor[candidate.parent->blank]);
        prefetch(candidate.entries[view].word);
    }

    bool isWithinBound(CandidateMove& candidate, int view) const
    {
        const int distance =
            candidate.parent->distances[view][m_search.m_views[view].tableOfTile[candidate.tile]];
        candidate.changes[view] = candidate.entries[view].isCloser(distance) ? -1 : 1;
        return candidate.parent->estimates[view] + 1 + candidate.changes[view] <= m_moves;
    }

    void push(const CandidateMove& candidate, Nodes& to) const
    {
        Node& child = to.emplace_back(*candidate.parent);
        for (int view = 0; view < views; ++view) {
            const int table = m_search.m_views[view].tableOfTile[candidate.tile];
            child.states[view][table] = candidate.entries[view].state;
            child.distances[view][table] += candidate.changes[view];
            child.estimates[view] += 1 + candidate.changes[view];
        }
        child.tiles ^= std::uint64_t(candidate.tile) << (4 * candidate.from)
                       | std::uint64_t(candidate.tile) << (4 * child.blank);
        child.blank = candidate.from;
        child.lastMoves = candidate.lastMoves;
        child.path[child.depth / 4] |= candidate.direction << (child.depth % 4 * 2);
        ++child.depth;
    }

    const OptimalSearch& m_search;
    int m_moves;
    std::array<Node, batchSize> m_parents;
    std::array<CandidateMove, batchSize * directions.size() + 1> m_candidates;
    std::array<CandidateMove*, batchSize * directions.size()> m_kept{};
};

bool OptimalSearch::canHandle(Size size)
{
    // Long, thin boards are left out, because their solutions are too long to search for.
    return std::max(size.width, size.height) <= 4 || size.cells() <= 12;
}

OptimalSearch::OptimalSearch(Size size, TableSize tableSize, const std::stop_token& stop)
    : m_sources(neighbourTableOf(size)), m_pruner(size, tableSize == TableSize::Large ? 11 : 8)
{
    const std::string groups = groupsFor(size, tableSize);
    std::vector<std::vector<Tile>> members(std::ranges::max(groups) - 'a' + 1);
    for (int cell = 0; cell < size.cells(); ++cell) {
        const int mirrored =
            size.width == size.height ? size.columnOf(cell) * size.width + size.rowOf(cell) : cell;
        m_views[0].cellFor[cell] = static_cast<std::uint8_t>(cell);
        m_views[1].cellFor[cell] = static_cast<std::uint8_t>(mirrored);
        if (const int tile = cell + 1; tile < size.cells()) {
            members[groups[cell] - 'a'].push_back(static_cast<Tile>(tile));
            for (BoardView& view : m_views)
                view.tableOfTile[tile] =
                    static_cast<std::uint8_t>(groups[view.cellFor[cell]] - 'a');
        }
    }
    std::map<std::size_t, std::shared_ptr<const PatternIndexer>> byGroupSize;
    for (const std::vector<Tile>& group : members) {
        auto& arrangements = byGroupSize[group.size()];
        if (!arrangements)
            arrangements =
                std::make_shared<const PatternIndexer>(size, static_cast<int>(group.size()));
        m_tables.emplace_back(arrangements, group, stop);
    }
}

std::size_t OptimalSearch::tableBytes() const
{
    std::size_t bytes = 0;
    for (const PatternTable& table : m_tables)
        bytes += table.bytes();
    return bytes;
}

int OptimalSearch::lowerBound(const Board& board) const
{
    return std::ranges::max(rootOf(board).estimates);
}

OptimalSearch::Result OptimalSearch::solveIn(int moves, const Board& board, SearchBudget& budget,
                                             const Effort& effort) const
{
    static_assert(sizeof(Node) == 64);
    // The beam's width is tied to the previous search's size, so that it costs a small part of the
    // search that it may save.
    constexpr std::uint64_t nodesForEachProbed = 200;
    constexpr std::uint64_t narrowestProbe = 32;
    constexpr std::uint64_t widestProbe = 4000;

    // The search starts breadth first, until there are enough boards to share among the threads.
    const std::size_t width =
        std::clamp(effort.nodesBefore / nodesForEachProbed, narrowestProbe, widestProbe);
    NodeExpander first(*this, moves);
    Nodes tasks{rootOf(board)};
    while (!tasks.empty() && tasks.size() < 2 * width)
        tasks = first.childrenOf(std::move(tasks));
    first.probe(tasks, width);
    if (first.result.line || tasks.empty())
        return first.result;

    // A stable sort would put these nodes in a misaligned buffer.
    std::ranges::sort(tasks, {}, &Node::priority);
    constexpr std::size_t share = 32;
    std::atomic<std::size_t> nextTask = 0;
    // When a task finds a solution, this drops to its index, so that later tasks are abandoned.
    std::atomic<std::size_t> endOfTasks = tasks.size();
    std::atomic<bool> isCancelled = false;
    std::mutex mutex;
    Result result = first.result;
    const auto work = [&](SearchBudget& own) {
        NodeExpander expander(*this, moves);
        Nodes stack;
        for (std::size_t task = 0;
             !isCancelled && (task = nextTask.fetch_add(share)) < endOfTasks;) {
            const auto taken = std::span(tasks).subspan(task, std::min(share, tasks.size() - task));
            stack.assign(taken.begin(), taken.end());
            while (!stack.empty() && !expander.result.line && task < endOfTasks && !isCancelled) {
                expander.expandBatch(stack, stack);
                if (!own.spend())
                    isCancelled = true;
            }
            if (const std::scoped_lock lock(mutex); expander.result.line && task < endOfTasks) {
                result.line = expander.result.line;
                endOfTasks = task;
            }
        }
        const std::scoped_lock lock(mutex);
        result.nodes += expander.result.nodes;
    };
    std::vector<std::future<void>> helpers;
    for (int helper = 1; helper < effort.threads; ++helper) {
        helpers.push_back(std::async(std::launch::async, [&] {
            SearchBudget unlimited;
            work(unlimited);
        }));
    }
    work(budget);
    for (const std::future<void>& helper : helpers) {
        while (helper.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready)
            isCancelled = !budget.check();
    }
    return result;
}

OptimalSearch::Node OptimalSearch::rootOf(const Board& board) const
{
    Node root{.blank = static_cast<std::uint8_t>(board.blank())};
    for (int view = 0; view < views; ++view) {
        const auto& cellFor = m_views[view].cellFor;
        std::vector<Tile> tiles(board.tiles().size());
        for (int cell = 0; cell < std::ssize(tiles); ++cell) {
            const Tile tile = board.tiles()[cell];
            root.tiles |= std::uint64_t{tile} << (4 * cell);
            tiles[cellFor[cell]] =
                tile == blankTile ? tile : static_cast<Tile>(cellFor[tile - 1] + 1);
        }
        const Board seen(board.size(), tiles);
        for (std::size_t table = 0; table < m_tables.size(); ++table) {
            root.states[view][table] = m_tables[table].stateOf(seen);
            root.distances[view][table] =
                static_cast<std::uint8_t>(m_tables[table].distanceOf(seen));
            root.estimates[view] += root.distances[view][table];
        }
    }
    return root;
}

} // namespace baibian::sliding
