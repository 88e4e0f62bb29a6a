#pragma once

#include "engine/inarow/board.h"

namespace baibian::inarow {

/// The index of a cell in a PaddedBoard.
using Square = int;

/// The marks of a board, padded on all sides so that no line needs a bounds check.
class PaddedBoard {
public:
    static constexpr int padding = maxRow - 1;
    static constexpr int mostSquares = (maxSide + 2 * padding + 2) * (maxSide + padding);

    explicit PaddedBoard(const Board& board);

    Square squareOf(int cell) const
    {
        return (cell / m_width + padding) * stride() + cell % m_width + padding;
    }
    int cellOf(Square square) const
    {
        return ((square - padding) / stride() - padding) * m_width + (square - padding) % stride();
    }
    /// Returns the distance between neighbouring squares in one of the four `directions`.
    int step(int direction) const { return m_steps[direction]; }

    bool isFree(Square square) const { return m_contents[square] == Content::Free; }
    bool has(Square square, Mark mark) const
    {
        return m_contents[square] == static_cast<Content>(mark);
    }
    void put(Square square, Mark mark) { m_contents[square] = static_cast<Content>(mark); }
    void clear(Square square) { m_contents[square] = Content::Free; }

    /// Returns why renju forbids X to play on this free square. It tries moves, and takes them
    /// back.
    std::optional<Foul> foulAt(Square square);

private:
    enum class Content : std::uint8_t { X, O, Free, Outside };

    int stride() const { return m_width + padding; }
    /// Returns the first square in this direction that holds no X.
    Square endOfRun(Square square, int step) const;
    /// Returns the length that the row of X through this square has, or would have with an X there.
    int runThrough(Square square, int step) const;
    int foursThrough(Square square, int step) const;
    bool isStraightFour(Square square, int step) const;
    bool isThree(Square square, int step);
    bool makesFive(Square square) const;

    int m_width;
    std::array<int, 4> m_steps;
    std::array<Content, mostSquares> m_contents{};
};

} // namespace baibian::inarow
