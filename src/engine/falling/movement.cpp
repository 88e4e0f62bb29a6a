#include "engine/falling/movement.h"

#include "engine/falling/piece_set.h"

#include <algorithm>
#include <span>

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

std::uint64_t countFrom(const Well& well, std::span<const PieceKind> queue)
{
    if (queue.empty())
        return 1;
    const std::vector<Piece> places = placements(well, spawned(queue.front()));
    if (queue.size() == 1)
        return places.size();
    std::uint64_t count = 0;
    for (const Piece& place : places) {
        Well next = well;
        next.lock(place);
        count += countFrom(next, queue.subspan(1));
    }
    return count;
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
    const Kicks& table = piece.kind == PieceKind::I ? longKicks : commonKicks;
    const int sign = turn == Turn::Clockwise ? 1 : -1;
    for (const Kick kick : table[turn == Turn::Clockwise ? piece.turns : inPlace.turns]) {
        if (const auto kicked = shifted(well, inPlace, sign * kick.right, sign * kick.up))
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

std::vector<Piece> placements(const Well& well, const Piece& piece)
{
    if (!well.fits(piece))
        return {};
    // Above the stack a piece can reach any column and rotation, so the search starts just above
    // it.
    constexpr int deepestKick = 2;
    const Piece start = piece.moved(0, -std::max(0, piece.y - well.height() - deepestKick));

    PlacementSet seen;
    PlacementSet listed;
    std::vector<Piece> resting;
    std::vector<Piece> unexplored;
    const auto reach = [&](const std::optional<Piece>& next) {
        if (next && seen.insert(*next))
            unexplored.push_back(*next);
        return next.has_value();
    };
    for (reach(start); !unexplored.empty();) {
        const Piece here = unexplored.back();
        unexplored.pop_back();
        reach(shifted(well, here, -1, 0));
        reach(shifted(well, here, 1, 0));
        reach(turned(well, here, Turn::Clockwise));
        reach(turned(well, here, Turn::Back));
        if (!reach(shifted(well, here, 0, -1)) && listed.insert(here.canonical()))
            resting.push_back(here);
    }
    return resting;
}

std::uint64_t perft(const Well& well, const std::vector<PieceKind>& queue)
{
    return countFrom(well, queue);
}

} // namespace baibian::falling
