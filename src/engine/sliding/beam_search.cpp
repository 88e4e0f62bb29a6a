#include "engine/sliding/beam_search.h"

#include "engine/core/random.h"
#include "engine/sliding/distance_estimators.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace baibian::sliding {
namespace {

// A lossy hash set of the boards seen recently, in which a newer board may replace an older one.
class VisitedBoards {
public:
    VisitedBoards(Size size, int width)
        : m_cells(size.cells()),
          m_keys(m_cells * m_cells),
          m_seen(std::bit_ceil(std::min(layersRemembered * width, mostThatStayInCache)))
    {
        Random random(1);
        std::ranges::generate(m_keys, [&] { return random.next(); });
    }

    std::uint64_t change(Tile tile, int from, int to) const
    {
        return m_keys[tile * m_cells + from] ^ m_keys[tile * m_cells + to];
    }

    bool insert(std::uint64_t hash)
    {
        const auto check = static_cast<std::uint32_t>(hash >> 32);
        return std::exchange(m_seen[hash & (m_seen.size() - 1)], check) != check;
    }

private:
    static constexpr unsigned layersRemembered = 16;
    static constexpr unsigned mostThatStayInCache = 1 << 19;

    int m_cells;
    std::vector<std::uint64_t> m_keys;
    std::vector<std::uint32_t> m_seen;
};

struct ParentLink {
    std::uint32_t parent : 30; // This is the parent's index in the previous layer.
    std::uint32_t direction : 2;
};

struct Node {
    std::uint64_t hash = 0; // The hash covers how the board differs from the start.
    int score = 0;
    int blank = 0;
    ParentLink link{};
};

template <class Estimator>
class BeamSearch {
public:
    BeamSearch(const Board& start, const BeamOptions& plan)
        : m_plan(plan),
          m_cells(start.size().cells()),
          m_width(plan.earlierRun != nullptr ? std::min(plan.width, firstPacedWidth) : plan.width),
          m_sources(neighbourTableOf(start.size())),
          m_estimator(start.size()),
          m_visited(start.size(), plan.width),
          m_layer{{0, m_estimator.score(start.tiles()), start.blank(), {}}},
          m_tiles(start.tiles())
    {
    }

    BeamResult run(SearchBudget& budget)
    {
        // The search gives up after this many moves without progress.
        constexpr std::size_t maxMovesWithoutProgress = 60;
        int bestScore = m_layer.front().score;
        std::size_t bestDepth = 0;
        std::vector<int> scores;
        while (bestScore > 0 && std::ssize(m_trail) < m_plan.maxLength && expand(budget)
               && advance()) {
            scores.push_back(m_layer.front().score);
            adaptWidth(budget);
            if (m_layer.front().score < bestScore) {
                bestScore = m_layer.front().score;
                bestDepth = m_trail.size();
            }
            if (m_trail.size() - bestDepth > maxMovesWithoutProgress)
                break;
        }
        Line line(bestDepth);
        for (std::uint32_t place = 0; bestDepth-- > 0; place = m_trail[bestDepth][place].parent)
            line[bestDepth] = directions.at(m_trail[bestDepth][place].direction);
        return {line, scores};
    }

private:
    static constexpr int firstPacedWidth = 256;

    std::span<const Tile> tilesOf(std::size_t place) const
    {
        return std::span(m_tiles).subspan(place * m_cells, m_cells);
    }

    // Adjusts the beam's width so that the rest of the budget lasts for as many moves as the
    // earlier run needed from here.
    void adaptWidth(const SearchBudget& budget)
    {
        constexpr double lastShare = 0.97;
        constexpr int spareMoves = 6;
        const auto share = m_plan.earlierRun != nullptr ? budget.fractionSpent() : std::nullopt;
        if (!share)
            return;
        const auto moves =
            spareMoves + std::ranges::count_if(m_plan.earlierRun->scores, [&](int score) {
                return score < m_layer.front().score;
            });
        if (const auto before = std::exchange(m_fractionSpent, share)) {
            const auto boards = static_cast<double>(m_layer.size());
            const double affordable = (lastShare - *share) / static_cast<double>(moves) * boards
                                      / std::max(*share - *before, 1e-9);
            // The width changes gradually, because one layer's time says little on a busy machine.
            m_width = static_cast<int>(std::clamp(affordable, 0.85 * m_width, 1.3 * m_width));
            m_width = std::clamp(m_width, std::min(m_plan.width, 32), m_plan.width);
        }
    }

    // Scores the successors of the current layer without building their boards, since most are
    // discarded.
    bool expand(SearchBudget& budget)
    {
        m_children.clear();
        for (std::uint32_t place = 0; place < m_layer.size(); ++place) {
            if (!budget.spend())
                return false;
            const Node& node = m_layer[place];
            const std::span<const Tile> tiles = tilesOf(place);
            for (std::uint32_t direction = 0; direction < directions.size(); ++direction) {
                const int source = m_sources[node.blank][direction];
                const bool goesBack = !m_trail.empty() && direction == (node.link.direction ^ 1U);
                if (source < 0 || goesBack)
                    continue;
                m_children.push_back(
                    {node.hash ^ m_visited.change(tiles[source], source, node.blank),
                     node.score + m_estimator.change(tiles, source, node.blank),
                     source,
                     {place, direction}});
            }
        }
        return !m_children.empty();
    }

    // Sorts the children by score with a counting sort, since the scores in a layer are close
    // together.
    void sortChildren()
    {
        const auto [best, worst] = std::ranges::minmax(m_children, {}, &Node::score);
        std::vector<int> starts(worst.score - best.score + 2);
        for (const Node& child : m_children)
            ++starts[child.score - best.score + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        m_sorted.resize(m_children.size());
        for (const Node& child : m_children)
            m_sorted[starts[child.score - best.score]++] = child;
    }

    // Keeps the best children as the next layer. Each position of the blank gets an equal share of
    // the width, or the beam would crowd into one corner and neglect the rest.
    bool advance()
    {
        sortChildren();
        const int cap = std::max(1, 2 * m_width / m_cells);
        std::vector<int> kept(m_cells);
        std::vector<ParentLink>& links = m_trail.emplace_back();
        links.reserve(std::min<std::size_t>(cap * (m_cells + 1) / 2, m_sorted.size()));
        m_layer.clear();
        m_nextTiles.clear();
        for (const Node& child : m_sorted) {
            if (kept[child.blank] >= cap || !m_visited.insert(child.hash))
                continue;
            ++kept[child.blank];
            const std::span<const Tile> parent = tilesOf(child.link.parent);
            const auto tiles = m_nextTiles.insert(m_nextTiles.end(), parent.begin(), parent.end());
            std::swap(tiles[child.blank], tiles[m_sources[child.blank][child.link.direction ^ 1U]]);
            m_layer.push_back(child);
            links.push_back(child.link);
        }
        std::swap(m_tiles, m_nextTiles);
        return !m_layer.empty();
    }

    BeamOptions m_plan;
    int m_cells;
    int m_width;
    std::optional<double> m_fractionSpent;
    NeighbourTable m_sources;
    Estimator m_estimator;
    VisitedBoards m_visited;

    std::vector<Node> m_layer; // The current layer is sorted with the best board first.
    // This holds the tiles of every board in the layer, one board after another.
    std::vector<Tile> m_tiles;
    std::vector<std::vector<ParentLink>> m_trail;

    // These buffers are members only so that their memory is reused for each layer.
    std::vector<Node> m_children;
    std::vector<Node> m_sorted;
    std::vector<Tile> m_nextTiles;
};

} // namespace

BeamResult beamSearch(const Board& start, const BeamOptions& plan, SearchBudget& budget)
{
    return ThinBoardEstimator::suits(start.size())
               ? BeamSearch<ThinBoardEstimator>(start, plan).run(budget)
               : BeamSearch<DistanceEstimator>(start, plan).run(budget);
}

} // namespace baibian::sliding
