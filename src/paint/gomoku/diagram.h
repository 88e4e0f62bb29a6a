#pragma once

#include "engine/gomoku/game_record.h"

#include <QMetaType>
#include <QString>

namespace baibian::gomoku {

/// What is drawn on one crossing.
struct DiagramPoint {
    enum class Marker { None, LastMove, WinningRow, Forbidden, Suggested, Danger };

    std::optional<Mark> stone;
    bool isGhost = false; ///< The stone has not been played, and is drawn faint.
    QString label;
    Marker marker = Marker::None;

    bool operator==(const DiagramPoint&) const = default;
};

/// A position with its numbers and markers. The window, the thumbnails and the saved picture all
/// draw this.
struct Diagram {
    int side = usualGomoku.width;
    std::vector<DiagramPoint> points = std::vector<DiagramPoint>(usualGomoku.cells());

    /// Shows the stones, the last move, a winning row and Black's forbidden points.
    static Diagram of(const Board& board);

    /// Writes each move's number on its stone.
    void numberMoves(const std::vector<int>& cells);
    /// Adds numbered ghost stones for moves that could follow.
    void addLine(const std::vector<int>& cells, Mark firstMover);
};

} // namespace baibian::gomoku

Q_DECLARE_METATYPE(baibian::gomoku::DiagramPoint)
Q_DECLARE_METATYPE(baibian::gomoku::Diagram)
