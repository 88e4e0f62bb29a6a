#include "engine/sliding/shortest_search.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace baibian::sliding {
namespace {

constexpr int mostGroups = 3;
constexpr int mostMoves = 80; // That any board of a size that can be handled needs.

// A letter for the group of each tile. Compact groups hold the most conflicts between their tiles.
std::string groupsFor(Size size, TableSize tableSize)
{
    if (ShortestSearch::hasLargeTables(size))
        return tableSize == TableSize::Large ? "bbbbcbbbaaaaaaa" : "bbbbccbbacaaaaa";
    const int tiles = size.cells() - 1;
    return std::string((tiles + 1) / 2, 'a') + std::string(tiles / 2, 'b');
}

} // namespace

// One cache line.
struct alignas(64) ShortestSearch::Node {
    std::uint64_t tiles = 0; // Four bits a cell.
    std::array<std::array<PatternTable::State, mostGroups>, views> states{};
    std::array<std::array<std::uint8_t, mostGroups>, views> distances{};
    std::array<std::uint8_t, views> estimates{}; // The moves made, and the view's distances.
    std::uint8_t blank = 0;
    std::uint8_t depth = 0;
    Detours::State lastMoves = Detours::start;
    std::array<std::uint8_t, mostMoves / 4> path{}; // Two bits a move.

    /// Lower is better.
    int promise() const { return estimates[0] + estimates[1]; }

    Line line() const
    {
        Line moves(depth);
        for (int move = 0; move < depth; ++move)
            moves[move] = directions.at((path.at(move / 4) >> (move % 4 * 2)) & 3);
        return moves;
    }
};

// Nearly every look into a table misses the cache, so boards are expanded in batches: all their
// entries are asked for first, and read only when they have had time to come.
class ShortestSearch::Expander {
public:
    Expander(const ShortestSearch& search, int moves) : m_search(search), m_moves(moves) {}

    Result result;

    /// Takes a batch off the end of `from`, and adds their children to `to`, which may be the same.
    void expandBatch(Nodes& from, Nodes& to)
    {
        const std::size_t count = std::min(from.size(), batchSize);
        std::copy(from.end() - static_cast<std::ptrdiff_t>(count), from.end(), m_parents.begin());
        from.resize(from.size() - count);
        result.nodes += count;

        Trial* end = m_trials.data();
        for (const Node& parent : std::span(m_parents).first(count)) {
            if (parent.depth == m_moves) {
                result.line =
                    parent.line(); // No distance exceeds the moves left, so all tiles are home.
                return;
            }
            end = listTrials(parent, end);
        }
        for (Trial& trial : std::span(m_trials.data(), end))
            ask(trial, trial.firstView);
        // The second view is asked only about the moves that the first one lets through.
        std::size_t kept = 0;
        for (Trial& trial : std::span(m_trials.data(), end)) {
            m_kept[kept] = &trial;
            kept += passes(trial, trial.firstView) ? 1 : 0;
        }
        for (Trial* trial : std::span(m_kept).first(kept))
            ask(*trial, trial->firstView ^ 1);
        std::size_t children = 0;
        for (Trial* trial : std::span(m_kept).first(kept)) {
            m_kept[children] = trial;
            children += passes(*trial, trial->firstView ^ 1) ? 1 : 0;
        }
        for (const Trial* trial : std::span(m_kept).first(children))
            push(*trial, to);
    }

    /// Empty once there is a line.
    Nodes childrenOf(Nodes layer)
    {
        Nodes children;
        children.reserve(2 * layer.size());
        while (!layer.empty() && !result.line)
            expandBatch(layer, children);
        return result.line ? Nodes() : std::move(children);
    }

    /// Follows only the most promising boards, which often finds a line with little work.
    void probe(Nodes layer, std::size_t width)
    {
        while (!layer.empty()) {
            if (layer.size() > width) {
                std::ranges::nth_element(layer, layer.begin() + static_cast<std::ptrdiff_t>(width),
                                         {}, &Node::promise);
                layer.resize(width);
            }
            layer = childrenOf(std::move(layer));
        }
    }

private:
    static constexpr std::size_t batchSize = 32;

    struct Trial {
        const Node* parent = nullptr;
        std::array<PatternTable::Entry, views> entries;
        std::array<int, views> changes{};
        int lastMoves = Detours::start;
        int direction = 0;
        int from = 0;
        int tile = 0;
        int firstView = 0;
    };

    // Here and in the batch, an item is always written and then kept or not by moving the end,
    // since a branch would be guessed wrongly half the time. That takes one spare place.
    Trial* listTrials(const Node& parent, Trial* next) const
    {
        const int tighterView = parent.estimates[1] > parent.estimates[0] ? 1 : 0;
        for (const Direction direction : directions) {
            const int from = m_search.m_sources[parent.blank][static_cast<int>(direction)];
            const Detours::State lastMoves = m_search.m_detours.after(parent.lastMoves, direction);
            next->parent = &parent;
            next->lastMoves = lastMoves;
            next->direction = static_cast<int>(direction);
            next->from = from;
            next->firstView = tighterView;
            next += static_cast<int>(from >= 0) & static_cast<int>(lastMoves != Detours::detour);
        }
        return next;
    }

    void ask(Trial& trial, int view) const
    {
        const View& seen = m_search.m_views[view];
        trial.tile = static_cast<int>(trial.parent->tiles >> (4 * trial.from)) & 15;
        const int table = seen.tableOfTile[trial.tile];
        trial.entries[view] = m_search.m_tables[table].after(trial.parent->states[view][table],
                                                             seen.cellFor[trial.from],
                                                             seen.cellFor[trial.parent->blank]);
        prefetch(trial.entries[view].word);
    }

    bool passes(Trial& trial, int view) const
    {
        const int distance =
            trial.parent->distances[view][m_search.m_views[view].tableOfTile[trial.tile]];
        trial.changes[view] = trial.entries[view].isCloser(distance) ? -1 : 1;
        return trial.parent->estimates[view] + 1 + trial.changes[view] <= m_moves;
    }

    void push(const Trial& trial, Nodes& to) const
    {
        Node& child = to.emplace_back(*trial.parent);
        for (int view = 0; view < views; ++view) {
            const int table = m_search.m_views[view].tableOfTile[trial.tile];
            child.states[view][table] = trial.entries[view].state;
            child.distances[view][table] += trial.changes[view];
            child.estimates[view] += 1 + trial.changes[view];
        }
        child.tiles ^= std::uint64_t(trial.tile) << (4 * trial.from)
                       | std::uint64_t(trial.tile) << (4 * child.blank);
        child.blank = trial.from;
        child.lastMoves = trial.lastMoves;
        child.path[child.depth / 4] |= trial.direction << (child.depth % 4 * 2);
        ++child.depth;
    }

    const ShortestSearch& m_search;
    int m_moves;
    std::array<Node, batchSize> m_parents;
    std::array<Trial, batchSize * directions.size() + 1> m_trials;
    std::array<Trial*, batchSize * directions.size()> m_kept{};
};

bool ShortestSearch::canHandle(Size size)
{
    // Longer, thinner boards have far longer solutions.
    return std::max(size.width, size.height) <= 4 || size.cells() <= 12;
}

ShortestSearch::ShortestSearch(Size size, TableSize tableSize, const std::stop_token& stop)
    : m_sources(sourcesOf(size)), m_detours(size, tableSize == TableSize::Large ? 11 : 8)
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
            for (View& view : m_views)
                view.tableOfTile[tile] =
                    static_cast<std::uint8_t>(groups[view.cellFor[cell]] - 'a');
        }
    }
    std::map<std::size_t, std::shared_ptr<const Arrangements>> byGroupSize;
    for (const std::vector<Tile>& group : members) {
        auto& arrangements = byGroupSize[group.size()];
        if (!arrangements)
            arrangements =
                std::make_shared<const Arrangements>(size, static_cast<int>(group.size()));
        m_tables.emplace_back(arrangements, group, stop);
    }
}

std::size_t ShortestSearch::tableBytes() const
{
    std::size_t bytes = 0;
    for (const PatternTable& table : m_tables)
        bytes += table.bytes();
    return bytes;
}

int ShortestSearch::lowerBound(const Board& board) const
{
    return std::ranges::max(rootOf(board).estimates);
}

ShortestSearch::Result ShortestSearch::solveIn(int moves, const Board& board, Budget& budget,
                                               const Effort& effort) const
{
    static_assert(sizeof(Node) == 64);
    // So the probe costs a small part of the search that it may save.
    constexpr std::uint64_t nodesForEachProbed = 200;
    constexpr std::uint64_t narrowestProbe = 32;
    constexpr std::uint64_t widestProbe = 4000;

    // Breadth first, until there are enough boards to share out.
    const std::size_t width =
        std::clamp(effort.nodesBefore / nodesForEachProbed, narrowestProbe, widestProbe);
    Expander first(*this, moves);
    Nodes tasks{rootOf(board)};
    while (!tasks.empty() && tasks.size() < 2 * width)
        tasks = first.childrenOf(std::move(tasks));
    first.probe(tasks, width);
    if (first.result.line || tasks.empty())
        return first.result;

    std::ranges::sort(tasks, {}, &Node::promise); // A stable sort's buffer would be misaligned.
    constexpr std::size_t share = 32;
    std::atomic<std::size_t> nextTask = 0;
    std::atomic<std::size_t> endOfTasks = tasks.size(); // Moves up to the earliest that has a line.
    std::atomic<bool> isCancelled = false;
    std::mutex mutex;
    Result result = first.result;
    const auto work = [&](Budget& own) {
        Expander expander(*this, moves);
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
            Budget unlimited;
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

ShortestSearch::Node ShortestSearch::rootOf(const Board& board) const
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
