#include "engine/falling/movement.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace baibian::falling {
namespace {

struct Kick {
    int right;
    int up;
};

// These are the wall kicks for turning clockwise out of each rotation state. Turning back uses the
// negated kicks of the state that it turns into.
using Kicks = std::array<std::array<Kick, 5>, 4>;
constexpr Kicks commonKicks{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr Kicks longKicks{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

// Returns the kicks to try, in order, when the piece turns.
std::array<Kick, 5> kicksOf(const Piece& piece, Turn turn)
{
    const Kicks& table = piece.kind == PieceKind::I ? longKicks : commonKicks;
    if (turn == Turn::Clockwise)
        return table[piece.turns];
    std::array<Kick, 5> kicks = table[(piece.turns + 3) % 4];
    for (Kick& kick : kicks)
        kick = {-kick.right, -kick.up};
    return kicks;
}

// Finds all places that a piece can reach, by a flood fill that handles a whole row of places at
// once. For each rotation and row there is a mask of the columns in which the piece's box fits, and
// one of those that it has reached. Each pass goes down the rows, spreads the reached places
// sideways, and passes them on to the row below and through the wall kicks. A kick takes only the
// places that the earlier kicks left, as in the game. Passes repeat until no place is new.
class PlacementFinder {
public:
    PlacementFinder(const Well& well, const Piece& start)
        : m_kind(start.kind),
          m_rows(std::min(wellRows, std::max(start.y, well.height()) + 4) + margin)
    {
        const auto freeCells = [&](int y) {
            return y < 0 || y >= wellRows ? 0U : (~unsigned{well.row(y)} & fullRow) << margin;
        };
        for (int turns = 0; turns < 4; ++turns) {
            const Piece turned{m_kind, turns};
            const Shape& shape = turned.shape();
            for (int row = 0; row < m_rows; ++row) {
                unsigned fits = ~0U;
                for (const Cell cell : shape.cells)
                    fits &= freeCells(row - margin + cell.y) >> cell.x;
                m_fits[turns][row] = static_cast<Row>(fits);
            }
        }
        m_reached[start.turns][start.y + margin] = 1U << (start.x + margin);
        for (bool isGrowing = true; isGrowing;) {
            isGrowing = false;
            for (int row = m_rows - 1; row >= 0; --row) {
                for (int turns = 0; turns < 4; ++turns)
                    isGrowing = spreadFrom(turns, row) || isGrowing;
            }
        }
    }

    std::vector<Placement> restingPlaces() const
    {
        std::vector<Placement> places;
        places.reserve(usualCount);
        Masks listed{};
        for (int turns = 0; turns < 4; ++turns) {
            const Piece twin = Piece{m_kind, turns}.canonical();
            for (int row = 0; row < m_rows; ++row) {
                unsigned resting = m_reached[turns][row] & ~(row > 0 ? m_fits[turns][row - 1] : 0U);
                for (; resting != 0; resting &= resting - 1) {
                    const int bit = std::countr_zero(resting);
                    Row& twins = listed[twin.turns][row + twin.y];
                    if ((std::exchange(twins, twins | 1U << (bit + twin.x)) >> (bit + twin.x) & 1)
                        == 0)
                        places.push_back({{m_kind, turns, bit - margin, row - margin},
                                          lastActionAt(turns, row, bit)});
                }
            }
        }
        return places;
    }

private:
    /// A piece's box may stick out of the well by this many cells, to the left and below.
    static constexpr int margin = 2;
    static constexpr std::size_t usualCount = 48;
    using Masks = std::array<std::array<Row, wellRows + 2 * margin>, 4>;

    static unsigned shiftedBy(unsigned places, int right)
    {
        return right >= 0 ? places << right : places >> -right;
    }

    // Follows every move from the new places of one row, and returns false if there are none.
    bool spreadFrom(int turns, int row)
    {
        Row& reached = m_reached[turns][row];
        if (reached == m_explored[turns][row])
            return false;
        for (Row before = 0; before != reached;) {
            before = reached;
            reached |= (reached << 1 | reached >> 1) & m_fits[turns][row];
        }
        const unsigned fresh = reached & ~std::exchange(m_explored[turns][row], reached);
        if (row > 0)
            m_reached[turns][row - 1] |= fresh & m_fits[turns][row - 1];
        // Turning an O changes nothing.
        if (m_kind != PieceKind::O) {
            turnFrom(turns, row, fresh, Turn::Clockwise);
            turnFrom(turns, row, fresh, Turn::Back);
        }
        return true;
    }

    void turnFrom(int turns, int row, unsigned places, Turn turn)
    {
        const int to = (turns + static_cast<int>(turn)) % 4;
        const std::array<Kick, 5> kicks = kicksOf({m_kind, turns}, turn);
        for (std::size_t index = 0; index < kicks.size() && places != 0; ++index) {
            const auto [right, up] = kicks[index];
            if (row + up < 0 || row + up >= m_rows)
                continue;
            const unsigned arrived = shiftedBy(places, right) & m_fits[to][row + up];
            m_reached[to][row + up] |= arrived;
            (index + 1 == kicks.size() ? m_byLastKick : m_byTurn)[to][row + up] |= arrived;
            places &= ~shiftedBy(arrived, -right);
        }
    }

    LastAction lastActionAt(int turns, int row, int bit) const
    {
        if (m_kind == PieceKind::T && (m_byLastKick[turns][row] >> bit & 1) != 0)
            return LastAction::TurnedWithLastKick;
        if (m_kind == PieceKind::T && (m_byTurn[turns][row] >> bit & 1) != 0)
            return LastAction::Turned;
        return LastAction::Moved;
    }

    PieceKind m_kind;
    int m_rows;
    Masks m_fits{};
    Masks m_reached{};
    Masks m_explored{};
    Masks m_byTurn{};
    Masks m_byLastKick{};
};

std::uint64_t countFrom(const Well& well, std::span<const PieceKind> queue)
{
    if (queue.empty())
        return 1;
    const std::vector<Placement> places = placements(well, spawned(queue.front()));
    if (queue.size() == 1)
        return places.size();

    std::uint64_t count = 0;
    for (const Placement& place : places) {
        Well next = well;
        next.lock(place.piece);
        count += countFrom(next, queue.subspan(1));
    }
    return count;
}

// Lists where one key can take the piece in an empty well.
std::vector<Piece> afterOneKey(const Piece& piece)
{
    const Well empty;
    const int toLeftWall = -piece.left();
    const int toRightWall = wellWidth - piece.shape().width - piece.left();
    std::vector<Piece> pieces;
    for (const int right : {-1, 1, toLeftWall, toRightWall})
        pieces.push_back(shifted(empty, piece, right, 0).value_or(piece));
    for (const Turn turn : {Turn::Clockwise, Turn::Back})
        pieces.push_back(turned(empty, piece, turn).value_or(piece));
    return pieces;
}

} // namespace

Piece spawned(PieceKind kind)
{
    const Piece piece{kind, 0, 0, 0};
    return piece.moved((wellWidth - piece.shape().width) / 2 - piece.left(),
                       visibleRows - piece.bottom());
}

std::optional<Piece> shifted(const Well& well, const Piece& piece, int right, int up)
{
    const Piece moved = piece.moved(right, up);
    return well.fits(moved) ? std::optional(moved) : std::nullopt;
}

std::optional<Piece> turned(const Well& well, const Piece& piece, Turn turn, bool kicks)
{
    // The O piece always fits where it turns, so it needs no kick table of its own.
    const Piece inPlace{piece.kind, (piece.turns + static_cast<int>(turn)) % 4, piece.x, piece.y};
    if (!kicks)
        return shifted(well, inPlace, 0, 0);
    for (const Kick kick : kicksOf(piece, turn)) {
        if (const auto kicked = shifted(well, inPlace, kick.right, kick.up))
            return kicked;
    }
    return std::nullopt;
}

Piece dropped(const Well& well, Piece piece)
{
    piece.y -= std::max(0, piece.bottom() - well.height());
    while (well.fits(piece.moved(0, -1)))
        --piece.y;
    return piece;
}

std::vector<Placement> placements(const Well& well, const Piece& piece)
{
    if (!well.fits(piece))
        return {};
    // Above the stack a piece can reach any column and rotation, so the search starts just above
    // it.
    constexpr int deepestKick = 2;
    const Piece start = piece.moved(0, -std::max(0, piece.y - well.height() - deepestKick));

    return PlacementFinder(well, start).restingPlaces();
}

int fewestKeysTo(const Piece& place)
{
    const auto isAbovePlace = [&](const Piece& piece) {
        return piece.left() == place.left() && piece.shape().rows == place.shape().rows;
    };
    std::vector<Piece> reached{spawned(place.kind)};
    int keys = 0;
    for (; std::ranges::none_of(reached, isAbovePlace); ++keys) {
        for (const Piece& piece : std::exchange(reached, {}))
            std::ranges::copy(afterOneKey(piece), std::back_inserter(reached));
    }
    return keys;
}

std::uint64_t perft(const Well& well, const std::vector<PieceKind>& queue)
{
    return countFrom(well, queue);
}

} // namespace baibian::falling
