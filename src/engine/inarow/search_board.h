#pragma once

#include "engine/inarow/nnue_evaluator.h"
#include "engine/inarow/padded_board.h"

#include <bit>
#include <cstring>
#include <span>

namespace baibian::inarow {

/// A board with incremental pattern evaluation, for searching. For every cell and direction it
/// stores the neighbouring cells as a base-3 number, and a table turns that number into the pattern
/// that a mark there would make. A move changes only the cells in line with it. Those changes are
/// logged, so that taking back restores them, and the network catches up only when it is asked.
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
    int cellOf(Square square) const { return m_grid.cellOf(square); }
    /// Lists the square of every cell, in the order of the cells.
    std::span<const Square> squares() const { return m_squares; }
    bool isFree(Square square) const { return m_grid.isFree(square); }
    /// Whether the rule lets this player play on the free square.
    bool isAllowed(Mark mark, Square square) const
    {
        return !m_variant.hasFouls(mark) || !isFoul(square);
    }

    void play(Square square);
    /// Takes back the move on `square`, which must be the most recent one.
    void takeBack(Square square);
    /// Gives the turn to the other player. Calling it again undoes that.
    void pass();

    /// Returns the patterns of a free cell. A taken cell has none.
    CellPatterns patterns(Square square) const { return m_patterns[square]; }
    LinePattern line(Mark mark, Square square, int direction) const
    {
        return patternIn(m_patterns[square], mark, direction);
    }
    /// Counts the directions in which the player would make a pattern from `least` to `most`.
    int countLines(Mark mark, Square square, LinePattern least, LinePattern most) const;
    /// Returns the threat that the player would make, whether or not the square is allowed.
    Threat threat(Mark mark, Square square) const { return m_threats[indexOf(mark)][square]; }
    /// Counts the free cells where the player would make exactly this threat.
    int count(Mark mark, Threat threat) const
    {
        return m_counts[indexOf(mark)][static_cast<std::size_t>(threat)];
    }
    /// Returns a square on which the player would win, or 0 if there is none.
    Square winningSquare(Mark mark) const
    {
        return count(mark, Threat::Five) > 0 ? find(mark, Threat::Five) : 0;
    }
    /// Returns an allowed square on which the player would make an open four, or 0 if there is
    /// none.
    Square openFourSquare(Mark mark) const
    {
        return count(mark, Threat::OpenFour) > 0 ? find(mark, Threat::OpenFour) : 0;
    }

    /// Calls `visit` for each square on which the player would make at least this threat.
    template <class Visitor>
    void forEachThreat(Mark mark, Threat least, Visitor visit) const
    {
        // Eight squares are tested at once: the sum sets the top bit of each byte that is large
        // enough.
        static_assert(std::endian::native == std::endian::little);
        constexpr std::uint64_t everyByte = 0x0101010101010101;
        const std::uint64_t offset = everyByte * (0x80 - static_cast<unsigned>(least));
        for (Square first = m_squares.front(), last = m_squares.back(); first <= last; first += 8) {
            std::uint64_t threats = 0;
            std::memcpy(&threats, &m_threats[indexOf(mark)][first], sizeof threats);
            for (std::uint64_t found = (threats + offset) & (0x80 * everyByte); found != 0;
                 found &= found - 1)
                visit(first + std::countr_zero(found) / 8);
        }
    }

    /// Whether a mark on `blocker` could spoil the fours that the player would make by playing
    /// `target`.
    bool canBlock(Square blocker, Mark mark, Square target) const;
    /// Whether the two squares could be part of one winning row.
    bool areInLine(Square a, Square b) const { return m_directionByDistance[std::abs(a - b)] >= 0; }

    /// Returns the player who wins without any search: by a five, by a four that cannot be blocked,
    /// or by making an open four first.
    std::optional<Mark> winnerWithoutSearch() const;

    /// Estimates how good the position is for the player to move.
    int evaluation() const { return m_network.scoreOf(hidden()); }
    /// Returns a function that estimates how good a move is in this position.
    auto moveRater() const
    {
        return [this, weights = m_network.moveWeightsOf(hidden()), turn = m_turn](Square square) {
            return m_network.scoreOfMove(weights, m_patterns[square], turn);
        };
    }

private:
    template <class Value>
    using BySquare = std::array<Value, PaddedBoard::mostSquares>;
    using ThreatCounts = std::array<std::array<std::int16_t, threatKinds>, 2>;

    /// A cell whose neighbourhood changes when a mark is played `offset` squares before it.
    struct Neighbour {
        int offset = 0;
        int direction = 0;
        std::array<std::uint32_t, 2>
            digits{}; ///< A mark of X or O adds this to its neighbourhoods.
    };
    struct Change {
        Square square = 0;
        CellPatterns before = 0;
        CellPatterns after = 0;
    };
    /// What is kept for each move that has been played.
    struct Frame {
        int endOfChanges = 0;
        ThreatCounts countsBefore{};
        NnueEvaluator::FeatureSum features{};
    };

    static std::size_t indexOf(Mark mark) { return static_cast<std::size_t>(mark); }
    void listNeighbours(int reach);
    void setUp(Square square);
    CellPatterns patternPairOf(std::uint32_t neighbourhoods) const;
    void setPatterns(Square square, CellPatterns patterns);
    Square find(Mark mark, Threat threat) const;
    bool isFoul(Square square) const;
    const NnueEvaluator::Hidden& hidden() const;

    BoardVariant m_variant;
    mutable PaddedBoard m_grid; // The test for a foul tries moves on it.
    std::vector<Square> m_squares;
    std::vector<Neighbour> m_neighbours;
    BySquare<std::int16_t> m_directionByDistance{};
    std::array<const LinePattern*, 2> m_lineTables{};
    const Threat* m_threatTable;
    const NnueEvaluator& m_network = NnueEvaluator::instance();

    // For each direction, the low half is the neighbourhood as X sees it, and the high half as O
    // does.
    BySquare<std::array<std::uint32_t, 4>> m_neighbourhoods{};
    BySquare<CellPatterns> m_patterns{};
    std::array<BySquare<Threat>, 2> m_threats{};
    ThreatCounts m_counts{};
    int m_freeCount = 0;
    Mark m_turn;
    std::uint64_t m_hash = 0;

    std::vector<Change> m_changes;
    mutable std::vector<Frame> m_frames;
    int m_ply = 0;
    mutable int m_lastPlyWithFeatures = 0;
    mutable NnueEvaluator::Hidden m_hidden{};
    mutable std::optional<std::uint64_t> m_hashOfHidden;
};

} // namespace baibian::inarow
