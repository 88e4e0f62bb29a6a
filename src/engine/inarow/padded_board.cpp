#include "engine/inarow/padded_board.h"

#include <algorithm>

// In renju, a move of X that makes exactly five is always allowed. Any other move is forbidden if
// it makes six or more in a row, two fours or two threes. A four becomes exactly five with one more
// mark. A three becomes a straight four with one more mark, which must itself be allowed and must
// not make five, so the test is recursive. The mark that completes a four or a three always touches
// the unbroken run through the move, so only the two ends of that run have to be tried.

namespace baibian::inarow {
namespace {

constexpr int five = 5;

} // namespace

PaddedBoard::PaddedBoard(const Board& board)
    : m_width(board.variant().width), m_steps{1, stride(), stride() + 1, stride() - 1}
{
    m_contents.fill(Content::Outside);
    for (int cell = 0; cell < board.variant().cells(); ++cell) {
        const auto mark = board.at(cell);
        m_contents[squareOf(cell)] = mark ? static_cast<Content>(*mark) : Content::Free;
    }
}

std::optional<Foul> PaddedBoard::foulAt(Square square)
{
    if (makesFive(square))
        return std::nullopt;
    if (std::ranges::any_of(m_steps, [&](int step) { return runThrough(square, step) > five; }))
        return Foul::Overline;

    put(square, Mark::X);
    int fours = 0;
    int threes = 0;
    for (const int step : m_steps) {
        const int foursInLine = foursThrough(square, step);
        fours += foursInLine;
        threes += foursInLine == 0 && isThree(square, step) ? 1 : 0;
    }
    clear(square);
    if (fours > 1)
        return Foul::TwoFours;
    return threes > 1 ? std::optional(Foul::TwoThrees) : std::nullopt;
}

Square PaddedBoard::endOfRun(Square square, int step) const
{
    Square end = square + step;
    while (has(end, Mark::X))
        end += step;
    return end;
}

int PaddedBoard::runThrough(Square square, int step) const
{
    return (endOfRun(square, step) - endOfRun(square, -step)) / step - 1;
}

int PaddedBoard::foursThrough(Square square, int step) const
{
    int ways = 0;
    for (const Square end : {endOfRun(square, step), endOfRun(square, -step)})
        ways += isFree(end) && runThrough(end, step) == five ? 1 : 0;
    return isStraightFour(square, step) ? 1 : ways;
}

bool PaddedBoard::isStraightFour(Square square, int step) const
{
    const auto completes = [&](Square end) { return isFree(end) && runThrough(end, step) == five; };
    return runThrough(square, step) == five - 1 && completes(endOfRun(square, step))
           && completes(endOfRun(square, -step));
}

bool PaddedBoard::isThree(Square square, int step)
{
    return std::ranges::any_of(std::array{endOfRun(square, step), endOfRun(square, -step)},
                               [&](Square end) {
                                   if (!isFree(end))
                                       return false;
                                   put(end, Mark::X);
                                   const bool isStraight = isStraightFour(square, step);
                                   clear(end);
                                   return isStraight && !makesFive(end) && !foulAt(end);
                               });
}

bool PaddedBoard::makesFive(Square square) const
{
    return std::ranges::any_of(m_steps, [&](int step) { return runThrough(square, step) == five; });
}

} // namespace baibian::inarow
