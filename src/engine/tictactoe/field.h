#pragma once

#include "engine/tictactoe/board.h"
#include "engine/tictactoe/weights.h"

#include <span>

namespace baibian::tictactoe {

/// A cell's place in a Field, which has walls around the board so that no line needs a bounds
/// check.
using Spot = int;

/// A board for searching. It knows what either player would make on every free cell, and a move
/// updates only the cells in line with it.
class Field {
public:
    explicit Field(const Board& board);

    const Variant& variant() const { return m_variant; }
    Mark turn() const { return m_turn; }
    int freeCount() const { return m_freeCount; }
    /// Of the marks and the turn.
    std::uint64_t hash() const { return m_hash; }
    static std::uint64_t hashOf(Spot spot, Mark mark);

    Spot spotOf(int cell) const { return m_spots[cell]; }
    int cellOf(Spot spot) const;
    /// By cell.
    std::span<const Spot> spots() const { return m_spots; }
    bool isFree(Spot spot) const { return m_isFree[spot] != 0; }

    void play(Spot spot);
    /// The latest move that still stands.
    void takeBack(Spot spot);
    /// Hands over the turn. Doing it again takes that back.
    void pass();

    Line line(Mark mark, Spot spot, int direction) const;
    Threat threat(Mark mark, Spot spot) const { return sideOf(mark).threats[spot]; }
    /// Of the free cells where the player would make just that.
    int count(Mark mark, Threat threat) const
    {
        return sideOf(mark).counts[static_cast<std::size_t>(threat)];
    }
    /// The first of them, which has to exist.
    Spot find(Mark mark, Threat threat) const;
    /// Whether a mark on `blocker` could matter to the fours that the player would make on
    /// `target`.
    bool hinders(Spot blocker, Mark mark, Spot target) const;
    /// Whether one winning row could hold both.
    bool areInLine(Spot a, Spot b) const { return directionBetween(a, b).has_value(); }

    /// By a five, by two fours that can't both be blocked, or by an open four in time.
    std::optional<Mark> evidentWinner() const
    {
        const int rivalFives = count(otherThan(m_turn), Threat::Five);
        if (count(m_turn, Threat::Five) > 0
            || (rivalFives == 0 && count(m_turn, Threat::OpenFour) > 0))
            return m_turn;
        return rivalFives > 1 ? std::optional(otherThan(m_turn)) : std::nullopt;
    }

    /// A guess at how well the player to move stands.
    int evaluation() const { return sideOf(m_turn).toMove - sideOf(otherThan(m_turn)).waiting; }
    /// A guess at how good a move is for that player.
    int promise(Spot spot) const
    {
        return sideOf(m_turn).attack[spot] + sideOf(otherThan(m_turn)).defence[spot];
    }

private:
    static constexpr int wall = maxRow - 1;
    static constexpr int mostSpots = (maxSide + 2 * wall + 1) * (maxSide + wall);
    template <class Value>
    using BySpot = std::array<Value, mostSpots>;
    using Lines = std::uint16_t; // Four bits for each direction.

    struct Rating {
        Weight weight;
        Threat threat = Threat::None;
    };

    struct Side {
        BySpot<std::array<std::uint16_t, 4>> neighbourhoods{};
        BySpot<Lines> lines{};
        BySpot<Threat> threats{};
        BySpot<std::int16_t> attack{};
        BySpot<std::int16_t> defence{};
        std::array<int, threatKinds> counts{};
        int toMove = 0;
        int waiting = 0;
    };

    static const std::vector<Rating>& ratings();
    const Side& sideOf(Mark mark) const { return m_sides[static_cast<std::size_t>(mark)]; }
    std::optional<int> directionBetween(Spot a, Spot b) const;
    void setUp(Spot spot);
    void setFree(Spot spot, bool free);
    void tellNeighbours(Spot spot, int sign);
    void setLines(Side& side, Spot spot, Lines lines);

    Variant m_variant;
    int m_stride;
    std::array<int, 4> m_steps;
    std::vector<Spot> m_spots;
    std::span<const Line> m_lineTable;
    const Rating* m_ratings;

    std::array<Side, 2> m_sides{};
    BySpot<std::uint8_t> m_isFree{};
    int m_freeCount = 0;
    Mark m_turn = Mark::X;
    std::uint64_t m_hash = 0;
};

} // namespace baibian::tictactoe
