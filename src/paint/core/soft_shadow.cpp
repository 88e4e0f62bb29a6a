#include "paint/core/soft_shadow.h"

#include <QImage>

#include <cmath>

// The software renderer cannot blur, so a shadow is drawn small, smoothed and then stretched. Its
// cost therefore does not grow with the window.

namespace baibian {
namespace {

constexpr int smoothingPasses = 3; // Each pass spreads the shadow by one more pixel.

// Blurs one row or column of pixels with the weights 1:2:1.
void smoothLine(uchar* pixels, int count, qsizetype stride)
{
    int previous = 0;
    for (int index = 0; index < count; ++index) {
        const int current = pixels[index * stride];
        const int next = index + 1 < count ? pixels[(index + 1) * stride] : 0;
        pixels[index * stride] = static_cast<uchar>((previous + 2 * current + next) / 4);
        previous = current;
    }
}

void smooth(QImage& mask)
{
    for (int pass = 0; pass < smoothingPasses; ++pass) {
        for (int y = 0; y < mask.height(); ++y)
            smoothLine(mask.scanLine(y), mask.width(), 1);
        for (int x = 0; x < mask.width(); ++x)
            smoothLine(mask.bits() + x, mask.height(), mask.bytesPerLine());
    }
}

} // namespace

void drawSoftShadow(QPainter& painter, const QPainterPath& path, qreal blur, const QColor& color)
{
    if (path.isEmpty() || blur <= 0)
        return;
    const qreal pixel = blur / smoothingPasses;
    const qreal margin = blur + pixel;
    const QRectF bounds = path.boundingRect().adjusted(-margin, -margin, margin, margin);

    QImage mask(static_cast<int>(std::ceil(bounds.width() / pixel)),
                static_cast<int>(std::ceil(bounds.height() / pixel)), QImage::Format_Alpha8);
    mask.fill(0);
    QPainter maskPainter(&mask);
    maskPainter.setRenderHint(QPainter::Antialiasing);
    maskPainter.scale(1 / pixel, 1 / pixel);
    maskPainter.fillPath(path.translated(-bounds.topLeft()), Qt::black);
    maskPainter.end();
    smooth(mask);

    QImage shadow = mask.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter tint(&shadow);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(shadow.rect(), color);
    tint.end();

    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(bounds.topLeft(), QSizeF(shadow.size()) * pixel), shadow);
}

} // namespace baibian
