#include "engine/tictactoe/search_board.h"

#include "engine/core/random.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace baibian::tictactoe {
namespace {

constexpr std::array<int, 10> powersOfThree{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
constexpr std::uint64_t hashOfTurn = 0x5bd1e9955bd1e995;

template <int Row>
std::span<const LinePattern> sharedLineTable()
{
    static const std::vector<LinePattern> table = lineTable(Row);
    return table;
}

std::span<const LinePattern> lineTableFor(int row)
{
    constexpr std::array tables{sharedLineTable<3>, sharedLineTable<4>, sharedLineTable<5>,
                                sharedLineTable<6>};
    return tables.at(row - minRow)();
}

// Returns the offset, from the middle cell, of the cell that a digit of a neighbourhood stands for.
int offsetOfPlace(int place, int reach)
{
    return place < reach ? place - reach : place - reach + 1;
}

void add(LinePatternWeight& sum, const LinePatternWeight& part)
{
    for (const auto member : {&LinePatternWeight::toMove, &LinePatternWeight::waiting,
                              &LinePatternWeight::attack, &LinePatternWeight::defence})
        sum.*member = static_cast<std::int16_t>(sum.*member + part.*member);
}

} // namespace

SearchBoard::SearchBoard(const Board& board)
    : m_variant(board.variant()),
      m_stride(m_variant.width + padding),
      m_steps{1, m_stride, m_stride + 1, m_stride - 1},
      m_lineTable(lineTableFor(m_variant.winLength)),
      m_ratings(ratings().data())
{
    for (int cell = 0; cell < m_variant.cells(); ++cell) {
        m_squares.push_back((cell / m_variant.width + padding) * m_stride + cell % m_variant.width
                            + padding);
        m_isFree[m_squares.back()] = 1;
    }
    for (const Square square : m_squares)
        setUp(square);
    for (int cell = 0; cell < m_variant.cells(); ++cell) {
        if (const auto mark = board.at(cell)) {
            if (mark != m_turn)
                pass();
            play(squareOf(cell));
        }
    }
    if (board.turn() != m_turn)
        pass();
}

std::uint64_t SearchBoard::hashOf(Square square, Mark mark)
{
    return Random(2 * square + static_cast<int>(mark)).next();
}

int SearchBoard::cellOf(Square square) const
{
    return ((square - padding) / m_stride - padding) * m_variant.width
           + (square - padding) % m_stride;
}

void SearchBoard::play(Square square)
{
    setFree(square, false);
    updateNeighbours(square, 1);
    pass();
}

void SearchBoard::takeBack(Square square)
{
    pass();
    updateNeighbours(square, -1);
    setFree(square, true);
}

void SearchBoard::pass()
{
    m_turn = otherThan(m_turn);
    m_hash ^= hashOfTurn;
}

LinePattern SearchBoard::line(Mark mark, Square square, int direction) const
{
    return static_cast<LinePattern>((sideOf(mark).lines[square] >> (4 * direction)) & 15);
}

Square SearchBoard::find(Mark mark, Threat threat) const
{
    const BySquare<Threat>& threats = sideOf(mark).threats;
    const void* found = std::memchr(threats.data(), static_cast<int>(threat), threats.size());
    return static_cast<Square>(static_cast<const Threat*>(found) - threats.data());
}

bool SearchBoard::canBlock(Square blocker, Mark mark, Square target) const
{
    if (blocker == target)
        return true;
    // Any other cell can only block a four by lying in it, so playing there would make a four too.
    const auto direction = directionBetween(blocker, target);
    return direction && line(mark, blocker, *direction) >= LinePattern::Four
           && line(mark, target, *direction) >= LinePattern::Four;
}

const std::vector<SearchBoard::PatternRating>& SearchBoard::ratings()
{
    static const std::vector<PatternRating> table = [] {
        std::vector<PatternRating> all(std::size_t{1} << 16);
        for (std::size_t packed = 0; packed < all.size(); ++packed) {
            std::array<LinePattern, 4> lines{};
            for (std::size_t direction = 0; direction < lines.size(); ++direction) {
                const std::size_t kind = ((packed >> (4 * direction)) & 15) % lineKinds;
                lines[direction] = static_cast<LinePattern>(kind);
                add(all[packed].weight, lineWeights[kind]);
            }
            all[packed].threat = threatOf(lines);
            add(all[packed].weight, threatWeights[static_cast<std::size_t>(all[packed].threat)]);
        }
        return all;
    }();
    return table;
}

std::optional<int> SearchBoard::directionBetween(Square a, Square b) const
{
    const int distance = std::abs(a - b);
    // The padding is as wide as the longest row, so no step within a row's length wraps around the
    // edge.
    for (int direction = 0; direction < 4; ++direction) {
        const int step = m_steps[direction];
        if (distance < step * m_variant.winLength && distance % step == 0)
            return direction;
    }
    return std::nullopt;
}

void SearchBoard::setUp(Square square)
{
    const int reach = m_variant.winLength - 1;
    for (int direction = 0; direction < 4; ++direction) {
        for (int place = 0; place < 2 * reach; ++place) {
            if (isFree(square + offsetOfPlace(place, reach) * m_steps[direction]))
                continue;
            for (PlayerData& side : m_sides)
                side.neighbourhoods[square][direction] += 2 * powersOfThree[place];
        }
    }
    setFree(square, true);
}

// A taken cell has no patterns. Its neighbourhoods are not updated, but are right again when it is
// freed, because moves are taken back in order.
void SearchBoard::setFree(Square square, bool free)
{
    m_isFree[square] = free ? 1 : 0;
    m_freeCount += free ? 1 : -1;
    for (PlayerData& side : m_sides) {
        unsigned lines = 0;
        for (int direction = 0; free && direction < 4; ++direction)
            lines |= static_cast<unsigned>(m_lineTable[side.neighbourhoods[square][direction]])
                     << (4 * direction);
        setLines(side, square, static_cast<Lines>(lines));
    }
}

void SearchBoard::updateNeighbours(Square square, int sign)
{
    m_hash ^= hashOf(square, m_turn);
    const int reach = m_variant.winLength - 1;
    const std::array digits{m_turn == Mark::X ? sign : 2 * sign,
                            m_turn == Mark::X ? 2 * sign : sign};
    for (int direction = 0; direction < 4; ++direction) {
        const int shift = 4 * direction;
        for (int place = 0; place < 2 * reach; ++place) {
            const Square neighbour = square - offsetOfPlace(place, reach) * m_steps[direction];
            if (!isFree(neighbour))
                continue;
            for (std::size_t index = 0; index < m_sides.size(); ++index) {
                PlayerData& side = m_sides[index];
                std::uint16_t& number = side.neighbourhoods[neighbour][direction];
                number += digits[index] * powersOfThree[place];
                const auto lines =
                    static_cast<Lines>((side.lines[neighbour] & ~(15U << shift))
                                       | static_cast<unsigned>(m_lineTable[number]) << shift);
                if (lines != side.lines[neighbour])
                    setLines(side, neighbour, lines);
            }
        }
    }
}

inline void SearchBoard::setLines(PlayerData& side, Square square, Lines lines)
{
    const PatternRating& before = m_ratings[side.lines[square]];
    const PatternRating& after = m_ratings[lines];
    --side.counts[static_cast<std::size_t>(before.threat)];
    ++side.counts[static_cast<std::size_t>(after.threat)];
    side.toMove += after.weight.toMove - before.weight.toMove;
    side.waiting += after.weight.waiting - before.weight.waiting;
    side.lines[square] = lines;
    side.threats[square] = after.threat;
    side.attack[square] = after.weight.attack;
    side.defence[square] = after.weight.defence;
}

} // namespace baibian::tictactoe
