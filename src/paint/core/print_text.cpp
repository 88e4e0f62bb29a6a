#include "paint/core/print_text.h"

#include <QFontMetricsF>

namespace baibian {
namespace {

// Font sizes are whole pixels, so text is set this large and scaled down.
constexpr int typesetPixels = 100;
constexpr int wrapFlags = Qt::TextWordWrap | Qt::AlignTop;

QFont typesetFontOf(const PrintTextStyle& style)
{
    QFont font;
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(typesetPixels);
    font.setBold(style.isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Inter swaps some signs for alternates, which a PDF reader could not search or copy as text.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

void drawScaledText(QPainter& painter, const QRectF& box, const QString& text,
                    const PrintTextStyle& font, qreal scale, int flags)
{
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    painter.setFont(typesetFontOf(font));
    painter.setPen(font.color);
    painter.drawText(QRectF({}, box.size() / scale),
                     flags | static_cast<int>(font.alignment.toInt()), text);
    painter.restore();
}

} // namespace

void printLine(QPainter& painter, const QRectF& box, const QString& text,
               const PrintTextStyle& font)
{
    const QFontMetricsF metrics(typesetFontOf(font));
    const QString line = text.simplified();
    const qreal scale = std::clamp(box.width() / (metrics.horizontalAdvance(line) + 2),
                                   0.6 * font.size / typesetPixels, font.size / typesetPixels);
    drawScaledText(painter, box, metrics.elidedText(line, Qt::ElideRight, box.width() / scale),
                   font, scale, Qt::AlignVCenter | Qt::TextDontClip);
}

void printParagraph(QPainter& painter, const QRectF& box, const QString& text,
                    const PrintTextStyle& font)
{
    drawScaledText(painter, box, text.simplified(), font, font.size / typesetPixels, wrapFlags);
}

QSizeF paragraphSize(qreal width, const QString& text, const PrintTextStyle& font)
{
    const qreal scale = font.size / typesetPixels;
    return QFontMetricsF(typesetFontOf(font))
               .boundingRect(QRectF(0, 0, width / scale, 0), wrapFlags, text.simplified())
               .size()
           * scale;
}

} // namespace baibian
