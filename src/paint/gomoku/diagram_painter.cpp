#include "paint/gomoku/diagram_painter.h"

#include "engine/core/random.h"

#include <QBuffer>
#include <QPainterPath>

#include <cmath>

namespace baibian::gomoku {
namespace {

using Marker = DiagramPoint::Marker;

constexpr QColor boardInk(74, 48, 18);
constexpr QColor markerRed(214, 44, 52);
constexpr QColor markerBlue(36, 78, 204);
constexpr QColor markerGold(255, 205, 64);

QFont stoneFont(qreal pixels, QFont::Weight weight)
{
    QFont font;
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(std::max(6, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

void drawCentredText(QPainter& painter, QPointF centre, const QString& text)
{
    painter.drawText(QRectF(centre, QSizeF(0, 0)), Qt::AlignCenter | Qt::TextDontClip, text);
}

// Draws the wood's colour and its grain of faint, slightly bent lines, the same on every board.
void drawGrain(QPainter& painter, qreal width)
{
    QLinearGradient tint(0, 0, width, width);
    tint.setStops(
        {{0, QColor(241, 207, 141)}, {0.55, QColor(231, 190, 117)}, {1, QColor(219, 173, 98)}});
    painter.fillRect(QRectF(0, 0, width, width), tint);

    Random random(5);
    const auto between = [&](qreal least, qreal most) {
        return std::lerp(least, most, random.below(1000) / 1000.0);
    };
    for (qreal x = 4; x < width - 4; x += between(2, 3 + width / 90)) {
        const qreal sway = 0.006 * width * std::sin(7 * x / width);
        QPainterPath grain({x, 0});
        grain.cubicTo(x + 2 * sway, 0.35 * width, x - sway + between(-1, 1), 0.7 * width,
                      x + sway / 3, width);
        painter.strokePath(grain, QPen(QColor(150, 96, 34, qRound(between(4, 24))),
                                       between(0.6, 2.2), Qt::SolidLine, Qt::FlatCap));
    }
}

// The wood hardly changes from top to bottom, so it is drawn as a low strip and then stretched.
QBrush woodBrush(qreal width, qreal pixelRatio)
{
    constexpr int stripHeight = 24;
    QImage strip(std::max(1, qCeil(width * pixelRatio)), stripHeight, QImage::Format_RGB32);
    const QTransform toStrip = QTransform::fromScale(strip.width() / width, stripHeight / width);
    QPainter painter(&strip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toStrip);
    drawGrain(painter, width);
    painter.end();

    QBrush brush(strip);
    // A brush repeats its picture and blurs the joins, so the joins are put outside the board.
    const qreal rowHeight = width / (stripHeight - 1);
    brush.setTransform(
        QTransform::fromTranslate(0, -rowHeight / 2).scale(width / strip.width(), rowHeight));
    return brush;
}

void drawWood(QPainter& painter, qreal width)
{
    const QRectF area(0, 0, width, width);
    const qreal corner = std::clamp(0.016 * width, 5.0, 14.0);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(woodBrush(width, painter.deviceTransform().m11()));
    painter.drawRoundedRect(area, corner, corner);

    QLinearGradient edge(area.topLeft(), area.bottomLeft());
    edge.setStops(
        {{0, QColor(255, 238, 196)}, {0.05, QColor(196, 148, 78)}, {1, QColor(146, 98, 42)}});
    painter.setPen(QPen(edge, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area.adjusted(0.75, 0.75, -0.75, -0.75), corner, corner);
}

void drawStone(QPainter& painter, Mark mark, QPointF centre, qreal radius, bool hasShadow)
{
    painter.setPen(Qt::NoPen);
    if (hasShadow) {
        const QPointF below = centre + radius * QPointF(0.07, 0.14);
        QRadialGradient shadow(below, 1.16 * radius);
        shadow.setStops({{0.68, QColor(50, 28, 4, 130)}, {1, QColor(50, 28, 4, 0)}});
        painter.setBrush(shadow);
        painter.drawEllipse(below, 1.16 * radius, 1.16 * radius);
    }
    QRadialGradient shade(centre - radius * QPointF(0.34, 0.42), 1.55 * radius);
    if (mark == Mark::X)
        shade.setStops({{0, QColor(128, 133, 146)},
                        {0.22, QColor(62, 66, 77)},
                        {0.6, QColor(26, 28, 35)},
                        {1, QColor(8, 9, 12)}});
    else
        shade.setStops({{0, Qt::white},
                        {0.45, QColor(247, 245, 239)},
                        {0.8, QColor(219, 215, 205)},
                        {1, QColor(178, 173, 161)}});
    painter.setBrush(shade);
    painter.setPen(QPen(QColor(30, 22, 10, 56), 0.8));
    painter.drawEllipse(centre, radius, radius);
}

void drawMarker(QPainter& painter, const DiagramPoint& point, QPointF centre, qreal radius)
{
    const qreal thickness = std::max(1.5, 0.15 * radius);
    const auto ring = [&](const QColor& color, qreal size) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(color, thickness));
        painter.drawEllipse(centre, size * radius, size * radius);
    };
    const auto disc = [&](const QColor& color, qreal size) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(centre, size * radius, size * radius);
    };
    const qreal arm = 0.42 * radius;
    switch (point.marker) {
    case Marker::None:
        break;
    case Marker::LastMove:
        if (point.label.isEmpty())
            disc(markerRed.lighter(115), 0.27);
        else
            ring(markerRed.lighter(115), 0.93);
        break;
    case Marker::WinningRow:
        if (point.label.isEmpty()) {
            ring(point.stone == Mark::X ? markerGold : markerRed, 0.52);
        } else {
            ring(markerRed, 0.86);
            ring(markerRed, 1);
        }
        break;
    case Marker::Forbidden:
        painter.setPen(QPen(markerRed, 1.2 * thickness, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
        painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
        break;
    case Marker::Suggested:
        if (point.stone) {
            ring(Qt::white, 0.9);
            ring(markerBlue, 1.04);
        } else {
            disc(markerBlue, 0.8);
        }
        break;
    case Marker::Danger:
        disc(markerRed, 0.62);
        break;
    }
}

} // namespace

BoardGeometry BoardGeometry::of(int side, qreal width)
{
    const bool hasCoordinates = width / side > 16;
    const qreal pitch =
        std::floor(width / (side + (hasCoordinates ? 1.3 : 0.3)) * (hasCoordinates ? 1 : 64))
        / (hasCoordinates ? 1 : 64);
    const qreal margin = (width - (side - 1) * pitch) / 2;
    // On a large board the lines lie on the middles of pixels, which keeps them sharp.
    return {pitch, hasCoordinates ? std::floor(margin) + 0.5 : margin, hasCoordinates};
}

void drawBoard(QPainter& painter, int side, qreal width)
{
    painter.setRenderHint(QPainter::Antialiasing);
    drawWood(painter, width);
    const BoardGeometry geometry = BoardGeometry::of(side, width);
    const qreal first = geometry.margin;
    const qreal last = first + (side - 1) * geometry.pitch;
    QColor lineColor = boardInk;
    lineColor.setAlpha(geometry.hasCoordinates ? 190 : 90);
    painter.setPen(QPen(lineColor, 1));
    for (int line = 0; line < side; ++line) {
        const qreal place = first + line * geometry.pitch;
        painter.drawLine(QLineF(first, place, last, place));
        painter.drawLine(QLineF(place, first, place, last));
    }
    if (!geometry.hasCoordinates)
        return;

    painter.setPen(QPen(boardInk, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(
        QRectF(QPointF(first, first), QPointF(last, last)).adjusted(-0.5, -0.5, 0.5, 0.5));
    painter.setFont(stoneFont(std::max(9.0, 0.31 * geometry.pitch), QFont::Medium));
    const qreal distance = (first + 0.42 * geometry.pitch) / 2;
    for (int line = 0; line < side; ++line) {
        const qreal place = first + line * geometry.pitch;
        drawCentredText(painter, {place, last + distance}, QChar('a' + line));
        drawCentredText(painter, {first - distance, place}, QString::number(side - line));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(boardInk);
    constexpr int inset = 3;
    QList<QPoint> stars{{inset, inset},
                        {side - 1 - inset, inset},
                        {inset, side - 1 - inset},
                        {side - 1 - inset, side - 1 - inset}};
    stars.resize(side > 3 * inset ? stars.size() : 0);
    if (side % 2 == 1)
        stars.append({side / 2, side / 2});
    for (const QPoint star : std::as_const(stars))
        painter.drawEllipse(geometry.centreOf(star.y() * side + star.x(), side),
                            0.1 * geometry.pitch, 0.1 * geometry.pitch);
}

void drawPoint(QPainter& painter, const DiagramPoint& point, QPointF centre, qreal pitch)
{
    const qreal radius = 0.47 * pitch;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (point.stone) {
        painter.setOpacity(point.isGhost ? 0.62 : 1);
        drawStone(painter, *point.stone, centre,
                  point.isGhost && !point.label.isEmpty() ? 0.86 * radius : radius, !point.isGhost);
        painter.setOpacity(1);
    }
    drawMarker(painter, point, centre, radius);
    const QString label = point.marker == Marker::Danger ? "!" : point.label;
    if (!label.isEmpty()) {
        painter.setPen(point.stone == Mark::O ? QColor(28, 30, 38) : QColor(Qt::white));
        painter.setFont(stoneFont((label.size() > 2 ? 0.36 : 0.44) * pitch, QFont::DemiBold));
        drawCentredText(painter, centre, label);
    }
    painter.restore();
}

void drawDiagram(QPainter& painter, const Diagram& diagram, qreal width)
{
    drawBoard(painter, diagram.side, width);
    const BoardGeometry geometry = BoardGeometry::of(diagram.side, width);
    for (int cell = 0; const DiagramPoint& point : diagram.points) {
        if (point != DiagramPoint())
            drawPoint(painter, point, geometry.centreOf(cell, diagram.side), geometry.pitch);
        ++cell;
    }
}

QImage diagramAsImage(const Diagram& diagram)
{
    constexpr int width = 1200;
    QImage image(width, width, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawDiagram(painter, diagram, width);
    painter.end();
    return image;
}

QByteArray diagramAsPng(const Diagram& diagram)
{
    QBuffer file;
    diagramAsImage(diagram).save(&file, "png");
    return file.data();
}

} // namespace baibian::gomoku
