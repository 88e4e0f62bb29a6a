#pragma once

#include "engine/tictactoe/board.h"
#include "engine/tictactoe/weights.h"

#include <span>

namespace baibian::tictactoe {

/// The index of a cell in a SearchBoard, which pads the board on all sides so that no line needs a
/// bounds check.
using Square = int;

/// A board with incremental pattern evaluation, for searching. For every free cell and direction it
/// stores the neighbouring cells as a base-3 number, and a table turns that number into the pattern
/// that a mark there would make. A move changes only the numbers of the cells in line with it, so
/// playing and taking back are cheap, and the threat counts and the evaluation stay exact sums over
/// the free cells.
class SearchBoard {
public:
    explicit SearchBoard(const Board& board);

    const BoardVariant& variant() const { return m_variant; }
    Mark turn() const { return m_turn; }
    int freeCount() const { return m_freeCount; }
    /// Returns the Zobrist hash of the marks and of whose turn it is.
    std::uint64_t hash() const { return m_hash; }
    static std::uint64_t hashOf(Square square, Mark mark);

    Square squareOf(int cell) const { return m_squares[cell]; }
    int cellOf(Square square) const;
    /// Lists the square of every cell, in the order of the cells.
    std::span<const Square> squares() const { return m_squares; }
    bool isFree(Square square) const { return m_isFree[square] != 0; }

    void play(Square square);
    /// Takes back the move on `square`, which must be the most recent one.
    void takeBack(Square square);
    /// Gives the turn to the other player. Calling it again undoes that.
    void pass();

    LinePattern line(Mark mark, Square square, int direction) const;
    Threat threat(Mark mark, Square square) const { return sideOf(mark).threats[square]; }
    /// Counts the free cells where the player would make exactly this threat.
    int count(Mark mark, Threat threat) const
    {
        return sideOf(mark).counts[static_cast<std::size_t>(threat)];
    }
    /// Returns the first free cell where the player would make this threat. There must be one.
    Square find(Mark mark, Threat threat) const;
    /// Whether a mark on `blocker` could spoil the fours that the player would make by playing
    /// `target`.
    bool canBlock(Square blocker, Mark mark, Square target) const;
    /// Whether the two squares could be part of one winning row.
    bool areInLine(Square a, Square b) const { return directionBetween(a, b).has_value(); }

    /// Returns the player who wins without any search: by a five, by two fours that cannot both be
    /// blocked, or by making an open four first.
    std::optional<Mark> evidentWinner() const
    {
        const int opponentFives = count(otherThan(m_turn), Threat::Five);
        if (count(m_turn, Threat::Five) > 0
            || (opponentFives == 0 && count(m_turn, Threat::OpenFour) > 0))
            return m_turn;
        return opponentFives > 1 ? std::optional(otherThan(m_turn)) : std::nullopt;
    }

    /// Estimates how good the position is for the player to move.
    int evaluation() const { return sideOf(m_turn).toMove - sideOf(otherThan(m_turn)).waiting; }
    /// Estimates how good this move is for the player to move, for ordering moves.
    int moveScore(Square square) const
    {
        return sideOf(m_turn).attack[square] + sideOf(otherThan(m_turn)).defence[square];
    }

private:
    static constexpr int padding = maxRow - 1;
    static constexpr int mostSquares = (maxSide + 2 * padding + 1) * (maxSide + padding);
    template <class GameValue>
    using BySquare = std::array<GameValue, mostSquares>;
    using Lines = std::uint16_t; // This packs four bits of pattern for each of the four directions.

    struct PatternRating {
        LinePatternWeight weight;
        Threat threat = Threat::None;
    };

    struct PlayerData {
        BySquare<std::array<std::uint16_t, 4>> neighbourhoods{};
        BySquare<Lines> lines{};
        BySquare<Threat> threats{};
        BySquare<std::int16_t> attack{};
        BySquare<std::int16_t> defence{};
        std::array<int, threatKinds> counts{};
        int toMove = 0;
        int waiting = 0;
    };

    static const std::vector<PatternRating>& ratings();
    const PlayerData& sideOf(Mark mark) const { return m_sides[static_cast<std::size_t>(mark)]; }
    std::optional<int> directionBetween(Square a, Square b) const;
    void setUp(Square square);
    void setFree(Square square, bool free);
    void updateNeighbours(Square square, int sign);
    void setLines(PlayerData& side, Square square, Lines lines);

    BoardVariant m_variant;
    int m_stride;
    std::array<int, 4> m_steps;
    std::vector<Square> m_squares;
    std::span<const LinePattern> m_lineTable;
    const PatternRating* m_ratings;

    std::array<PlayerData, 2> m_sides{};
    BySquare<std::uint8_t> m_isFree{};
    int m_freeCount = 0;
    Mark m_turn = Mark::X;
    std::uint64_t m_hash = 0;
};

} // namespace baibian::tictactoe
