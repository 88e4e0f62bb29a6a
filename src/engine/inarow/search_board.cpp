#include "engine/inarow/search_board.h"

#include "engine/core/random.h"

#include <algorithm>
#include <cstdlib>

namespace baibian::inarow {
namespace {

constexpr std::uint64_t hashOfTurn = 0x5bd1e9955bd1e995;

template <int Row, int Reach, bool IsExact>
const LinePattern* sharedLineTable()
{
    static const std::vector<LinePattern> table = lineTable(Row, Reach, IsExact);
    return table.data();
}

// A rule other than freestyle needs five in a row, and looks one cell further to see an overline.
const LinePattern* lineTableFor(const BoardVariant& variant, Mark mark)
{
    if (variant.rule != Rule::Freestyle)
        return variant.needsExactRow(mark) ? sharedLineTable<5, 5, true>()
                                           : sharedLineTable<5, 5, false>();
    constexpr std::array tables{sharedLineTable<3, 2, false>, sharedLineTable<4, 3, false>,
                                sharedLineTable<5, 4, false>, sharedLineTable<6, 5, false>};
    return tables.at(variant.winLength - minRow)();
}

// Returns the threat for each half of a CellPatterns.
const Threat* threatTable()
{
    static const std::vector<Threat> table = [] {
        std::vector<Threat> all(std::size_t{1} << 16);
        for (CellPatterns half = 0; half < all.size(); ++half) {
            all[half] = threatOf({patternIn(half, Mark::X, 0), patternIn(half, Mark::X, 1),
                                  patternIn(half, Mark::X, 2), patternIn(half, Mark::X, 3)});
        }
        return all;
    }();
    return table.data();
}

} // namespace

SearchBoard::SearchBoard(const Board& board)
    : m_variant(board.variant()),
      m_grid(board),
      m_lineTables{lineTableFor(m_variant, Mark::X), lineTableFor(m_variant, Mark::O)},
      m_threatTable(threatTable()),
      m_freeCount(m_variant.cells() - board.markCount()),
      m_turn(board.turn()),
      m_hash(m_turn == Mark::O ? hashOfTurn : 0),
      m_frames(m_freeCount + 1)
{
    listNeighbours(m_variant.winLength - (m_variant.rule == Rule::Freestyle ? 1 : 0));
    for (int cell = 0; cell < m_variant.cells(); ++cell) {
        m_squares.push_back(m_grid.squareOf(cell));
        if (const auto mark = board.at(cell))
            m_hash ^= hashOf(m_squares.back(), *mark);
        else
            setUp(m_squares.back());
    }
}

std::uint64_t SearchBoard::hashOf(Square square, Mark mark)
{
    return Random(2 * square + static_cast<int>(mark)).next();
}

void SearchBoard::play(Square square)
{
    const int firstChange = m_frames[m_ply].endOfChanges;
    if (m_changes.size() <= firstChange + m_neighbours.size())
        m_changes.resize(2 * (firstChange + m_neighbours.size()));
    Frame& frame = m_frames[++m_ply];
    frame.countsBefore = m_counts;

    // All changes are logged before any is applied, which avoids a branch that is hard to predict.
    Change* const first = &m_changes[firstChange];
    Change* next = first;
    *next++ = {square, m_patterns[square], 0};
    const std::size_t player = indexOf(m_turn);
    for (const auto& [offset, direction, digits] : m_neighbours) {
        const Square neighbour = square + offset;
        const std::uint32_t neighbourhoods = m_neighbourhoods[neighbour][direction] +=
            digits[player];
        const CellPatterns before = m_patterns[neighbour];
        const CellPatterns after = (before & ~(0x000f000fU << (4 * direction)))
                                   | patternPairOf(neighbourhoods) << (4 * direction);
        *next = {neighbour, before, after};
        next += static_cast<int>(m_grid.isFree(neighbour)) & static_cast<int>(after != before);
    }
    for (const Change& change : std::span(first, next)) {
        for (std::size_t side = 0; side < 2; ++side)
            --m_counts[side][static_cast<std::size_t>(m_threats[side][change.square])];
        setPatterns(change.square, change.after);
        for (std::size_t side = 0; side < 2; ++side)
            ++m_counts[side][static_cast<std::size_t>(m_threats[side][change.square])];
    }
    frame.endOfChanges = firstChange + static_cast<int>(next - first);

    m_grid.put(square, m_turn);
    --m_freeCount;
    m_hash ^= hashOf(square, m_turn);
    pass();
}

void SearchBoard::takeBack(Square square)
{
    pass();
    m_hash ^= hashOf(square, m_turn);
    ++m_freeCount;
    m_grid.clear(square);

    const std::size_t player = indexOf(m_turn);
    for (const auto& [offset, direction, digits] : m_neighbours)
        m_neighbourhoods[square + offset][direction] -= digits[player];
    const Frame& frame = m_frames[m_ply--];
    for (int index = m_frames[m_ply].endOfChanges; index < frame.endOfChanges; ++index)
        setPatterns(m_changes[index].square, m_changes[index].before);
    m_counts = frame.countsBefore;
    m_lastPlyWithFeatures = std::min(m_lastPlyWithFeatures, m_ply);
}

void SearchBoard::pass()
{
    m_turn = otherThan(m_turn);
    m_hash ^= hashOfTurn;
}

int SearchBoard::countLines(Mark mark, Square square, LinePattern least, LinePattern most) const
{
    int count = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const LinePattern pattern = line(mark, square, direction);
        count += pattern >= least && pattern <= most ? 1 : 0;
    }
    return count;
}

bool SearchBoard::canBlock(Square blocker, Mark mark, Square target) const
{
    if (blocker == target)
        return true;
    // Any other cell can only block a four by lying in it, so playing there would make a four too.
    const int direction = m_directionByDistance[std::abs(blocker - target)];
    return direction >= 0 && line(mark, blocker, direction) >= LinePattern::Four
           && line(mark, target, direction) >= LinePattern::Four;
}

std::optional<Mark> SearchBoard::winnerWithoutSearch() const
{
    const Mark opponent = otherThan(m_turn);
    if (count(m_turn, Threat::Five) > 0)
        return m_turn;
    if (count(opponent, Threat::Five) == 0)
        return openFourSquare(m_turn) != 0 ? std::optional(m_turn) : std::nullopt;
    const bool isBlockable = count(opponent, Threat::Five) == 1
                             && (!m_variant.hasFouls(m_turn) || !isFoul(winningSquare(opponent)));
    return isBlockable ? std::nullopt : std::optional(opponent);
}

void SearchBoard::listNeighbours(int reach)
{
    m_directionByDistance.fill(-1);
    for (int direction = 0; direction < 4; ++direction) {
        std::uint32_t digit = 1;
        for (int place = -reach; place <= reach; ++place) {
            if (place == 0)
                continue;
            const int offset = place * m_grid.step(direction);
            m_neighbours.push_back(
                {offset, direction, {digit | 2 * digit << 16, 2 * digit | digit << 16}});
            digit *= 3;
            // The padding is as wide as the longest row, so no such distance wraps around the edge.
            if (place > 0 && place < m_variant.winLength)
                m_directionByDistance[offset] = static_cast<std::int16_t>(direction);
        }
    }
}

void SearchBoard::setUp(Square square)
{
    for (const auto& [offset, direction, digits] : m_neighbours) {
        const Square other = square - offset;
        std::uint32_t& neighbourhoods = m_neighbourhoods[square][direction];
        if (m_grid.has(other, Mark::X) || m_grid.has(other, Mark::O))
            neighbourhoods += digits[m_grid.has(other, Mark::X) ? 0 : 1];
        else if (!m_grid.isFree(other)) // The edge blocks both players.
            neighbourhoods += (digits[0] + digits[1]) / 3 * 2;
    }
    CellPatterns patterns = 0;
    for (int direction = 0; direction < 4; ++direction)
        patterns |= patternPairOf(m_neighbourhoods[square][direction]) << (4 * direction);
    setPatterns(square, patterns);
    for (std::size_t side = 0; side < 2; ++side)
        ++m_counts[side][static_cast<std::size_t>(m_threats[side][square])];
    m_network.update(m_frames.front().features, 0, patterns);
}

inline CellPatterns SearchBoard::patternPairOf(std::uint32_t neighbourhoods) const
{
    return static_cast<CellPatterns>(m_lineTables[0][neighbourhoods & 0xffff])
           | static_cast<CellPatterns>(m_lineTables[1][neighbourhoods >> 16]) << 16;
}

inline void SearchBoard::setPatterns(Square square, CellPatterns patterns)
{
    const Threat ofX = m_threatTable[patterns & 0xffff];
    const Threat ofO = m_threatTable[patterns >> 16];
    m_patterns[square] = patterns;
    m_threats[0][square] = ofX;
    m_threats[1][square] = ofO;
}

// Returns the first allowed square with this threat, or 0.
Square SearchBoard::find(Mark mark, Threat threat) const
{
    const Threat* const threats = m_threats[indexOf(mark)].data();
    for (Square from = m_squares.front();; ++from) {
        const void* found =
            std::memchr(threats + from, static_cast<int>(threat), PaddedBoard::mostSquares - from);
        if (found == nullptr)
            return 0;
        from = static_cast<Square>(static_cast<const Threat*>(found) - threats);
        if (isAllowed(mark, from))
            return from;
    }
}

bool SearchBoard::isFoul(Square square) const
{
    // The patterns rule out nearly all squares, so the exact test is rarely needed.
    const bool isSuspect =
        threat(Mark::X, square) == Threat::OpenFour
        || countLines(Mark::X, square, LinePattern::OpenThree, LinePattern::WideThree) > 1
        || countLines(Mark::X, square, LinePattern::Overline, LinePattern::Overline) > 0;
    return isSuspect && m_grid.foulAt(square);
}

const NnueEvaluator::Hidden& SearchBoard::hidden() const
{
    if (m_hashOfHidden == m_hash)
        return m_hidden;
    for (; m_lastPlyWithFeatures < m_ply; ++m_lastPlyWithFeatures) {
        const Frame& previous = m_frames[m_lastPlyWithFeatures];
        Frame& frame = m_frames[m_lastPlyWithFeatures + 1];
        frame.features = previous.features;
        for (int index = previous.endOfChanges; index < frame.endOfChanges; ++index)
            m_network.update(frame.features, m_changes[index].before, m_changes[index].after);
    }
    m_hidden = m_network.hiddenOf(m_frames[m_ply].features, m_turn);
    m_hashOfHidden = m_hash;
    return m_hidden;
}

} // namespace baibian::inarow
