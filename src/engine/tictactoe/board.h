#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace baibian::tictactoe {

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

/// The size of a board, and how many marks in a row win on it. Cells are numbered row by row from
/// 0.
struct BoardVariant {
    int width = 3;
    int height = 3;
    int winLength = 3;

    int cells() const { return width * height; }
    bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    bool isAllowed() const;

    bool operator==(const BoardVariant&) const = default;
};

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
        return m_winningLine ? at(m_winningLine->from) : std::nullopt;
    }
    bool isFinished() const { return m_winningLine || m_markCount == m_variant.cells(); }

    /// Plays the next mark. It returns false, and changes nothing, if the cell is taken or the game
    /// is over.
    bool play(int cell);

    /// Puts a mark on the board to set up a position, without changing whose turn it is.
    void put(int cell, Mark mark);
    void setTurn(Mark mark) { m_turn = mark; }

private:
    std::optional<WinningLine> winningLineThrough(int cell) const;

    BoardVariant m_variant;
    std::vector<std::optional<Mark>> m_marks;
    int m_markCount = 0;
    Mark m_turn = Mark::X;
    std::optional<int> m_lastMove;
    std::optional<WinningLine> m_winningLine;
};

} // namespace baibian::tictactoe
