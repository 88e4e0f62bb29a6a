#pragma once

#include <QPainter>

// These functions set plain text on a page whose lengths are in millimetres.

namespace baibian {

struct PrintTextStyle {
    qreal size = 3.4;
    bool isBold = false;
    Qt::Alignment alignment = Qt::AlignLeft;
    QColor color = Qt::black;
};

/// Prints one line, centred vertically in the box. A long text is first shrunk, and then elided.
void printLine(QPainter& painter, const QRectF& box, const QString& text,
               const PrintTextStyle& font);
/// Prints a text that wraps to the box's width, from its top.
void printParagraph(QPainter& painter, const QRectF& box, const QString& text,
                    const PrintTextStyle& font);
/// Returns the size that printParagraph() needs.
QSizeF paragraphSize(qreal width, const QString& text, const PrintTextStyle& font);

} // namespace baibian
