#include "engine/sliding/shortest_search.h"

#include <algorithm>
#include <string>

namespace baibian::sliding {
namespace {

constexpr int mostGroups = 3;

// A letter for the group of each tile. Compact groups hold the most conflicts between their tiles.
std::string groupsFor(Size size)
{
    if (size == Size{4, 4})
        return "bbbbccbbacaaaaa";
    const int tiles = size.cells() - 1;
    return std::string((tiles + 1) / 2, 'a') + std::string(tiles / 2, 'b');
}

} // namespace

// A square board mirrored in its diagonal needs as many moves, so the same tables give a second
// lower bound. Each is a view of the board.
class ShortestSearch::Run {
public:
    Run(const ShortestSearch& search, const Board& board, Budget& budget)
        : m_search(search),
          m_budget(budget),
          m_sources(sourcesOf(board.size())),
          m_start(board.blank())
    {
        const Size size = board.size();
        std::ranges::copy(board.tiles(), m_tiles.begin());
        addView(board, [](int cell) { return cell; });
        if (size.width == size.height)
            addView(board,
                    [&](int cell) { return size.columnOf(cell) * size.width + size.rowOf(cell); });
    }

    int lowerBound() const { return std::ranges::max(m_views, {}, &View::distance).distance; }

    std::optional<Line> solveIn(int moves)
    {
        if (!descend(m_start, -1, moves))
            return std::nullopt;
        return Line(m_backwards.rbegin(), m_backwards.rend());
    }

private:
    struct View {
        std::array<int, PatternTable::mostCells> cellFor{};
        std::array<int, PatternTable::mostCells> tableOfTile{};
        std::array<PatternTable::State, mostGroups> states{};
        int distance = 0;
    };

    template <class Map>
    void addView(const Board& board, Map map)
    {
        View& view = m_views.emplace_back();
        std::vector<Tile> tiles(board.tiles().size());
        for (int cell = 0; cell < std::ssize(tiles); ++cell) {
            view.cellFor[cell] = map(cell);
            if (const Tile tile = board.tiles()[cell]; tile != blankTile) {
                tiles[map(cell)] = static_cast<Tile>(map(tile - 1) + 1);
                view.tableOfTile[tile] = m_search.m_tableOfTile[tiles[map(cell)]];
            }
        }
        const Board seen(board.size(), tiles);
        for (std::size_t table = 0; table < m_search.m_tables.size(); ++table) {
            view.states[table] = m_search.m_tables[table].stateOf(seen);
            view.distance += view.states[table].distance;
        }
    }

    bool descend(int blank, int cameFrom, int movesLeft)
    {
        if (movesLeft == 0)
            return true; // No bound exceeds it, so all tiles are home.
        if (!m_budget.spend())
            return false;
        return std::ranges::any_of(directions, [&](Direction direction) {
            const int source = m_sources[blank][static_cast<int>(direction)];
            if (source < 0 || source == cameFrom || !tryMove(source, blank, movesLeft - 1))
                return false;
            m_backwards.push_back(direction);
            return true;
        });
    }

    bool tryMove(int from, int to, int movesLeft)
    {
        const Tile tile = m_tiles[from];
        std::array<PatternTable::State, 2> others{};
        for (std::size_t index = 0; index < m_views.size(); ++index) {
            const View& view = m_views[index];
            const int table = view.tableOfTile[tile];
            others[index] = m_search.m_tables[table].after(view.states[table], view.cellFor[from],
                                                           view.cellFor[to]);
            if (view.distance + others[index].distance - view.states[table].distance > movesLeft)
                return false;
        }

        // Done once it makes the move, and done again it takes it back.
        const auto exchange = [&] {
            std::swap(m_tiles[from], m_tiles[to]);
            for (std::size_t index = 0; index < m_views.size(); ++index) {
                View& view = m_views[index];
                PatternTable::State& state = view.states[view.tableOfTile[tile]];
                view.distance += others[index].distance - state.distance;
                std::swap(state, others[index]);
            }
        };
        exchange();
        const bool solved = descend(from, to, movesLeft);
        exchange();
        return solved;
    }

    const ShortestSearch& m_search;
    Budget& m_budget;
    Sources m_sources;
    int m_start;
    std::array<Tile, PatternTable::mostCells> m_tiles{};
    std::vector<View> m_views;
    Line m_backwards;
};

bool ShortestSearch::canHandle(Size size)
{
    // Longer, thinner boards have far longer solutions.
    return std::max(size.width, size.height) <= 4 || size.cells() <= 12;
}

ShortestSearch::ShortestSearch(Size size)
{
    const std::string groups = groupsFor(size);
    std::vector<std::vector<Tile>> members(std::ranges::max(groups) - 'a' + 1);
    for (int tile = 1; tile < size.cells(); ++tile) {
        m_tableOfTile[tile] = groups[tile - 1] - 'a';
        members[m_tableOfTile[tile]].push_back(static_cast<Tile>(tile));
    }
    for (std::vector<Tile>& group : members)
        m_tables.emplace_back(size, std::move(group));
}

std::optional<Line> ShortestSearch::improve(const Board& board, const Line& known,
                                            Budget& budget) const
{
    // All solutions of a board are even, or all are odd.
    Run run(*this, board, budget);
    for (int moves = run.lowerBound(); moves < std::ssize(known); moves += 2) {
        if (auto line = run.solveIn(moves); line || budget.isSpent())
            return line;
    }
    return known;
}

} // namespace baibian::sliding
