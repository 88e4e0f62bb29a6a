#include "paint/gomoku/diagram.h"

namespace baibian::gomoku {

Diagram Diagram::of(const Board& board)
{
    using Marker = DiagramPoint::Marker;
    const int side = board.variant().width;
    Diagram diagram{side, std::vector<DiagramPoint>(board.variant().cells())};
    const bool isOver = board.isFinished();
    for (int cell = 0; cell < board.variant().cells(); ++cell) {
        diagram.points[cell].stone = board.at(cell);
        if (!isOver && board.isFree(cell) && board.foulAt(cell))
            diagram.points[cell].marker = Marker::Forbidden;
    }
    if (const auto last = board.lastMove())
        diagram.points[*last].marker = Marker::LastMove;
    if (const auto& line = board.winningLine()) {
        const int steps = std::max(line->to / side - line->from / side,
                                   std::abs(line->to % side - line->from % side));
        for (int cell = line->from; cell <= line->to; cell += (line->to - line->from) / steps)
            diagram.points[cell].marker = Marker::WinningRow;
    }
    return diagram;
}

void Diagram::numberMoves(const std::vector<int>& cells)
{
    for (int number = 0; const int cell : cells)
        points[cell].label = QString::number(++number);
}

void Diagram::addLine(const std::vector<int>& cells, Mark firstMover)
{
    for (int number = 0; const int cell : cells) {
        points[cell] = {number % 2 == 0 ? firstMover : otherThan(firstMover), true,
                        QString::number(number + 1)};
        ++number;
    }
}

} // namespace baibian::gomoku
