#include "paint/sliding/tile_painter.h"

#include <QGuiApplication>
#include <QPainterPath>

#include <array>
#include <cmath>

namespace baibian::sliding {
namespace {

constexpr QRgb ink = 0x1c2233;

// On a board that is not square, the extra rows or columns come first, each as a fringe of its own.
int fringeOf(Size size, int cell)
{
    const int extraRows = std::max(0, size.height - size.width);
    const int extraColumns = std::max(0, size.width - size.height);
    return std::min(size.rowOf(cell) + extraColumns, size.columnOf(cell) + extraRows);
}

QColor plainColorOf(const TilePainter& art, int cell)
{
    constexpr std::array<QRgb, maxSide> colors{0xf58a78, 0xf7c04f, 0x7fd9a0, 0x74c2f5, 0xb39cf3,
                                               0xf5a0cb, 0xfaa75c, 0xcfe575, 0x7fe0d6, 0xc3cbda};
    if (art.coloring == Coloring::Fringes)
        return colors.at(fringeOf(art.size, cell));
    return colors.at(art.coloring == Coloring::Rows ? art.size.rowOf(cell)
                                                    : art.size.columnOf(cell));
}

QRectF usedPart(const TilePainter& art)
{
    return QTransform::fromScale(art.picture.width(), art.picture.height())
        .mapRect(art.crop.frame(art.picture.size(), art.size));
}

// Returns a part of the image without copying its pixels, so the result is valid only as long as
// `image` is.
QImage partOf(const QImage& image, const QRectF& part)
{
    const QRect area = part.toAlignedRect() & image.rect();
    if (image.depth() != 32 || area.isEmpty())
        return image.copy(area);
    return {image.constScanLine(area.y()) + 4 * area.x(), area.width(), area.height(),
            image.bytesPerLine(), image.format()};
}

QRectF cellIn(const QRectF& whole, Size size, int cell)
{
    const QSizeF one(whole.width() / size.width, whole.height() / size.height);
    return {whole.topLeft()
                + QPointF(size.columnOf(cell) * one.width(), size.rowOf(cell) * one.height()),
            one};
}

void drawNumber(QPainter& painter, int number, const QRectF& area, qreal pixels,
                const QColor& color)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(QFont::Bold);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
}

// Draws the number on a dark patch in the tile's corner, where it is readable on any picture.
void drawNumberOver(QPainter& painter, int number, const QRectF& area)
{
    const qreal pixels = std::clamp(area.height() * 0.27, 9.0, 20.0);
    const QRectF patch(area.topLeft() + QPointF(pixels, pixels) * 0.25,
                       QSizeF(pixels * (number < 10 ? 1.45 : 1.8), pixels * 1.45));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 36, 190));
    painter.drawRoundedRect(patch, pixels * 0.4, pixels * 0.4);
    drawNumber(painter, number, patch, pixels, Qt::white);
}

void drawPlain(QPainter& painter, const TilePainter& art, int tile, const QRectF& area,
               qreal radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(plainColorOf(art, tile - 1));
    painter.drawRoundedRect(area, radius, radius);
    drawNumber(painter, tile, area, area.height() * 0.42, ink);
}

// Returns the largest colour difference between two tiles, since one clear detail tells them apart.
int difference(const QImage& samples, const QRect& first, const QRect& second)
{
    int most = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb a = samples.pixel(first.topLeft() + QPoint(x, y));
            const QRgb b = samples.pixel(second.topLeft() + QPoint(x, y));
            most = std::max({most, std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                             std::abs(qBlue(a) - qBlue(b))});
        }
    }
    return most;
}

} // namespace

void TilePainter::drawTile(QPainter& painter, int tile, const QRectF& area) const
{
    const qreal radius = std::clamp(area.height() * 0.08, 3.0, 12.0);
    const qreal thickness = std::clamp(std::round(area.height() * 0.025), 1.0, 4.0);
    painter.setRenderHint(QPainter::Antialiasing);
    if (picture.isNull())
        drawPlain(painter, *this, tile, area, radius);
    else
        drawImagePart(painter, picture, cellIn(usedPart(*this), size, tile - 1), area, radius);

    QPainterPath shape;
    shape.addRoundedRect(area, radius, radius);
    QPainterPath lowerEdge = shape;
    lowerEdge.addRoundedRect(area.adjusted(0, 0, 0, -thickness), radius, radius);
    painter.fillPath(lowerEdge, QColor(0, 0, 0, 70));
    QPainterPath upperEdge = shape;
    upperEdge.addRoundedRect(area.adjusted(0, thickness / 2, 0, 0), radius, radius);
    painter.fillPath(upperEdge, QColor(255, 255, 255, 80));

    constexpr qreal smallestNumberedTile = 22;
    if (numbers && !picture.isNull() && tile < size.cells()
        && area.height() >= smallestNumberedTile)
        drawNumberOver(painter, tile, area);
}

void TilePainter::drawWhole(QPainter& painter, const QRectF& area, qreal radius) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (!picture.isNull())
        drawImagePart(painter, picture, usedPart(*this), area, radius);

    constexpr qreal smallestNumberedCell = 36;
    for (int tile = 1; tile < size.cells(); ++tile) {
        const QRectF cell = cellIn(area, size, tile - 1);
        const qreal gap = std::clamp(cell.height() * 0.02, 0.5, 2.0);
        if (picture.isNull())
            drawPlain(painter, *this, tile, cell.adjusted(gap, gap, -gap, -gap),
                      std::min(radius, cell.height() * 0.12));
        else if (numbers && cell.height() >= smallestNumberedCell)
            drawNumberOver(painter, tile, cell);
    }
}

bool TilePainter::hasLookAlikes() const
{
    if (picture.isNull())
        return false;
    constexpr int samplesAcross = 6;
    constexpr int clearDifference = 28; // This is a difference in one colour channel, out of 255.
    const QImage samples = partOf(picture, usedPart(*this))
                               .scaled(QSize(size.width, size.height) * samplesAcross,
                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const auto samplesOf = [&](int cell) { return cellIn(samples.rect(), size, cell).toRect(); };
    for (int first = 0; first < size.cells() - 1; ++first) {
        for (int second = 0; second < first; ++second) {
            if (difference(samples, samplesOf(first), samplesOf(second)) < clearDifference)
                return true;
        }
    }
    return false;
}

void drawImagePart(QPainter& painter, const QImage& image, const QRectF& part, const QRectF& area,
                   qreal radius)
{
    const QSize pixels = painter.deviceTransform().mapRect(area).size().toSize();
    if (image.isNull() || pixels.isEmpty())
        return;
    // QPainter's own scaling is quick, but it skips pixels when it shrinks an image by more than
    // half, and blends opposite edges when it enlarges one.
    QImage texture = partOf(image, part);
    if (texture.width() > 2 * pixels.width() || texture.width() < pixels.width())
        texture = texture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QBrush brush(texture);
    brush.setTransform(
        QTransform::fromTranslate(area.x(), area.y())
            .scale(area.width() / texture.width(), area.height() / texture.height()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
    painter.setBrush(Qt::NoBrush); // The texture may share the pixels of `image`.
}

} // namespace baibian::sliding
