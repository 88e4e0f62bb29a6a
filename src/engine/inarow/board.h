#pragma once

#include "engine/inarow/swap2.h"

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace baibian::inarow {

enum class Mark : std::uint8_t { X, O };

constexpr Mark otherThan(Mark mark)
{
    return mark == Mark::X ? Mark::O : Mark::X;
}

inline constexpr int minSide = 3;
inline constexpr int maxSide = 20;
inline constexpr int minRow = 3;
inline constexpr int maxRow = 6;

/// The four directions of a row, each as a step to the right and a step down.
inline constexpr std::array<std::pair<int, int>, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

/// Decides which rows win. X plays the black stones of gomoku.
enum class Rule : std::uint8_t {
    Freestyle, ///< A row may be longer than the winning length.
    Standard,  ///< A row must have exactly the winning length.
    Renju,     ///< X needs exactly five and has forbidden points, while O wins as in freestyle.
};

/// Why X may not play on a point in renju.
enum class Foul : std::uint8_t { Overline, TwoFours, TwoThrees };

/// The size of a board, and how many marks in a row win on it. Cells are numbered row by row from
/// 0.
struct BoardVariant {
    int width = 3;
    int height = 3;
    int winLength = 3;
    Rule rule = Rule::Freestyle;

    int cells() const { return width * height; }
    bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    bool isAllowed() const;
    /// Whether a row that is too long fails to win for this player.
    bool needsExactRow(Mark mark) const { return rule == Rule::Standard || hasFouls(mark); }
    bool hasFouls(Mark mark) const { return rule == Rule::Renju && mark == Mark::X; }

    bool operator==(const BoardVariant&) const = default;
};

inline constexpr BoardVariant usualGomoku{15, 15, 5};

/// The two end cells of a winning row, which may be longer than the win required.
struct WinningLine {
    int from;
    int to;
};

class Board {
public:
    explicit Board(BoardVariant variant) : m_variant(variant), m_marks(variant.cells()) {}

    const BoardVariant& variant() const { return m_variant; }
    std::optional<Mark> at(int cell) const { return m_marks[cell]; }
    bool isFree(int cell) const { return cell >= 0 && cell < m_variant.cells() && !m_marks[cell]; }
    int markCount() const { return m_markCount; }
    Mark turn() const { return m_turn; }
    std::optional<int> lastMove() const { return m_lastMove; }
    const std::optional<WinningLine>& winningLine() const { return m_winningLine; }
    std::optional<Mark> winner() const
    {
        if (m_hasResigned)
            return otherThan(m_turn);
        return m_winningLine ? at(m_winningLine->from) : std::nullopt;
    }
    /// Whether the player to move has given up.
    bool hasResigned() const { return m_hasResigned; }
    /// Whether somebody has won, or the player to move has no cell left to play on.
    bool isFinished() const;

    /// Returns why X may not play on this free cell, or std::nullopt if X may.
    std::optional<Foul> foulAt(int cell) const;
    /// Whether the player to move may play on this cell.
    bool canPlay(int cell) const;

    /// Plays the next mark. It returns false, and changes nothing, unless canPlay() is true.
    bool play(int cell);

    /// Plays the next mark on a free cell even if that is forbidden, as a record may have it.
    void playUnchecked(int cell);
    /// Gives the game up for the player to move. It returns false before and after the game.
    bool resign();

    Swap2& opening() { return m_opening; }
    const Swap2& opening() const { return m_opening; }
    /// Returns 0 if the player who began the game has this mark, and 1 if the other has.
    int seatOf(Mark mark) const { return m_opening.blackSeat() ^ static_cast<int>(mark); }
    int seatToMove() const { return m_opening.isOver() ? seatOf(m_turn) : m_opening.actingSeat(); }

    /// Puts a mark on the board to set up a position, without changing whose turn it is.
    void put(int cell, Mark mark);
    /// Returns the position without the mark on this cell, and without a last move.
    Board without(int cell) const;
    void setTurn(Mark mark) { m_turn = mark; }

private:
    std::optional<WinningLine> winningLineThrough(int cell) const;

    BoardVariant m_variant;
    std::vector<std::optional<Mark>> m_marks;
    int m_markCount = 0;
    Mark m_turn = Mark::X;
    std::optional<int> m_lastMove;
    std::optional<WinningLine> m_winningLine;
    bool m_hasResigned = false;
    Swap2 m_opening;
};

} // namespace baibian::inarow
