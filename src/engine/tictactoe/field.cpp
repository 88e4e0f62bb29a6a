#include "engine/tictactoe/field.h"

#include "engine/core/random.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace baibian::tictactoe {
namespace {

constexpr std::array<int, 10> powersOfThree{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
constexpr std::uint64_t hashOfTurn = 0x5bd1e9955bd1e995;

template <int Row>
std::span<const Line> sharedLineTable()
{
    static const std::vector<Line> table = lineTable(Row);
    return table;
}

std::span<const Line> lineTableFor(int row)
{
    constexpr std::array tables{sharedLineTable<3>, sharedLineTable<4>, sharedLineTable<5>,
                                sharedLineTable<6>};
    return tables.at(row - minRow)();
}

// Which cell a digit of a neighbourhood stands for, in steps from the middle.
int offsetOfPlace(int place, int reach)
{
    return place < reach ? place - reach : place - reach + 1;
}

void add(Weight& sum, const Weight& part)
{
    for (const auto member : {&Weight::toMove, &Weight::waiting, &Weight::attack, &Weight::defence})
        sum.*member = static_cast<std::int16_t>(sum.*member + part.*member);
}

} // namespace

Field::Field(const Board& board)
    : m_variant(board.variant()),
      m_stride(m_variant.width + wall),
      m_steps{1, m_stride, m_stride + 1, m_stride - 1},
      m_lineTable(lineTableFor(m_variant.row)),
      m_ratings(ratings().data())
{
    for (int cell = 0; cell < m_variant.cells(); ++cell) {
        m_spots.push_back((cell / m_variant.width + wall) * m_stride + cell % m_variant.width
                          + wall);
        m_isFree[m_spots.back()] = 1;
    }
    for (const Spot spot : m_spots)
        setUp(spot);
    for (int cell = 0; cell < m_variant.cells(); ++cell) {
        if (const auto mark = board.at(cell)) {
            if (mark != m_turn)
                pass();
            play(spotOf(cell));
        }
    }
    if (board.turn() != m_turn)
        pass();
}

std::uint64_t Field::hashOf(Spot spot, Mark mark)
{
    return Random(2 * spot + static_cast<int>(mark)).next();
}

int Field::cellOf(Spot spot) const
{
    return ((spot - wall) / m_stride - wall) * m_variant.width + (spot - wall) % m_stride;
}

void Field::play(Spot spot)
{
    setFree(spot, false);
    tellNeighbours(spot, 1);
    pass();
}

void Field::takeBack(Spot spot)
{
    pass();
    tellNeighbours(spot, -1);
    setFree(spot, true);
}

void Field::pass()
{
    m_turn = otherThan(m_turn);
    m_hash ^= hashOfTurn;
}

Line Field::line(Mark mark, Spot spot, int direction) const
{
    return static_cast<Line>((sideOf(mark).lines[spot] >> (4 * direction)) & 15);
}

Spot Field::find(Mark mark, Threat threat) const
{
    const BySpot<Threat>& threats = sideOf(mark).threats;
    const void* found = std::memchr(threats.data(), static_cast<int>(threat), threats.size());
    return static_cast<Spot>(static_cast<const Threat*>(found) - threats.data());
}

bool Field::hinders(Spot blocker, Mark mark, Spot target) const
{
    if (blocker == target)
        return true;
    // Any other cell matters only by completing such a four, and so would make a four itself.
    const auto direction = directionBetween(blocker, target);
    return direction && line(mark, blocker, *direction) >= Line::Four
           && line(mark, target, *direction) >= Line::Four;
}

const std::vector<Field::Rating>& Field::ratings()
{
    static const std::vector<Rating> table = [] {
        std::vector<Rating> all(std::size_t{1} << 16);
        for (std::size_t packed = 0; packed < all.size(); ++packed) {
            std::array<Line, 4> lines{};
            for (std::size_t direction = 0; direction < lines.size(); ++direction) {
                const std::size_t kind = ((packed >> (4 * direction)) & 15) % lineKinds;
                lines[direction] = static_cast<Line>(kind);
                add(all[packed].weight, lineWeights[kind]);
            }
            all[packed].threat = threatOf(lines);
            add(all[packed].weight, threatWeights[static_cast<std::size_t>(all[packed].threat)]);
        }
        return all;
    }();
    return table;
}

std::optional<int> Field::directionBetween(Spot a, Spot b) const
{
    const int distance = std::abs(a - b);
    // The walls are as wide as the longest reach, so no such step crosses from edge to edge.
    for (int direction = 0; direction < 4; ++direction) {
        const int step = m_steps[direction];
        if (distance < step * m_variant.row && distance % step == 0)
            return direction;
    }
    return std::nullopt;
}

void Field::setUp(Spot spot)
{
    const int reach = m_variant.row - 1;
    for (int direction = 0; direction < 4; ++direction) {
        for (int place = 0; place < 2 * reach; ++place) {
            if (isFree(spot + offsetOfPlace(place, reach) * m_steps[direction]))
                continue;
            for (Side& side : m_sides)
                side.neighbourhoods[spot][direction] += 2 * powersOfThree[place];
        }
    }
    setFree(spot, true);
}

// A taken cell has no shapes. Its neighbourhoods are left as they are, and are right again by the
// time that it is free, since moves are taken back in order.
void Field::setFree(Spot spot, bool free)
{
    m_isFree[spot] = free ? 1 : 0;
    m_freeCount += free ? 1 : -1;
    for (Side& side : m_sides) {
        unsigned lines = 0;
        for (int direction = 0; free && direction < 4; ++direction)
            lines |= static_cast<unsigned>(m_lineTable[side.neighbourhoods[spot][direction]])
                     << (4 * direction);
        setLines(side, spot, static_cast<Lines>(lines));
    }
}

void Field::tellNeighbours(Spot spot, int sign)
{
    m_hash ^= hashOf(spot, m_turn);
    const int reach = m_variant.row - 1;
    const std::array digits{m_turn == Mark::X ? sign : 2 * sign,
                            m_turn == Mark::X ? 2 * sign : sign};
    for (int direction = 0; direction < 4; ++direction) {
        const int shift = 4 * direction;
        for (int place = 0; place < 2 * reach; ++place) {
            const Spot neighbour = spot - offsetOfPlace(place, reach) * m_steps[direction];
            if (!isFree(neighbour))
                continue;
            for (std::size_t index = 0; index < m_sides.size(); ++index) {
                Side& side = m_sides[index];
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

inline void Field::setLines(Side& side, Spot spot, Lines lines)
{
    const Rating& before = m_ratings[side.lines[spot]];
    const Rating& after = m_ratings[lines];
    --side.counts[static_cast<std::size_t>(before.threat)];
    ++side.counts[static_cast<std::size_t>(after.threat)];
    side.toMove += after.weight.toMove - before.weight.toMove;
    side.waiting += after.weight.waiting - before.weight.waiting;
    side.lines[spot] = lines;
    side.threats[spot] = after.threat;
    side.attack[spot] = after.weight.attack;
    side.defence[spot] = after.weight.defence;
}

} // namespace baibian::tictactoe
