#pragma once

#include "paint/gomoku/diagram.h"

#include <QPainter>

namespace baibian::gomoku {

/// The places of the crossings on a square board of a given width.
struct BoardGeometry {
    qreal pitch = 0;  ///< This is the distance between two lines.
    qreal margin = 0; ///< This is the distance from the board's edge to the first line.
    bool hasCoordinates = false;

    /// A small board has no coordinates, and so narrower margins.
    static BoardGeometry of(int side, qreal width);
    QPointF centreOf(int cell, int side) const
    {
        return QPointF(margin, margin) + pitch * QPointF(QPoint(cell % side, cell / side));
    }
};

/// Draws the wood, the lines, the star points and the coordinates, from the painter's origin.
void drawBoard(QPainter& painter, int side, qreal width);
/// Draws a stone with its shadow, and any marker and label.
void drawPoint(QPainter& painter, const DiagramPoint& point, QPointF centre, qreal pitch);
void drawDiagram(QPainter& painter, const Diagram& diagram, qreal width);
QImage diagramAsImage(const Diagram& diagram);
QByteArray diagramAsPng(const Diagram& diagram);

} // namespace baibian::gomoku
