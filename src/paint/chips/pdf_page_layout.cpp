#include "paint/chips/pdf_page_layout.h"

#include <QFontMetricsF>

namespace baibian::chips {
namespace {

constexpr qreal pageMargin = 13;
constexpr qreal headHeight = 15;
constexpr qreal captionHeight = 6.5;
constexpr qreal blockGap = 6;
constexpr qreal leastCaptionWidth = 38;

qreal widthOf(const PdfPageLayout::Block& block)
{
    return block.caption.isEmpty() ? block.size.width()
                                   : std::max(block.size.width(), leastCaptionWidth);
}

} // namespace

PdfPageLayout::PdfPageLayout(QIODevice& device, const QPageSize& paper, QString title)
    : m_writer(&device),
      m_area(paper.rect(QPageSize::Millimeter).marginsRemoved(QMarginsF(1, 1, 1, 1) * pageMargin)),
      m_title(std::move(title))
{
    m_writer.setPageLayout({paper, QPageLayout::Portrait, {}});
    m_writer.setTitle(m_title);
    m_writer.setCreator("Baibian");
    m_painter.begin(&m_writer);
    const qreal dotsPerMillimetre = m_writer.resolution() / 25.4;
    m_painter.scale(dotsPerMillimetre, dotsPerMillimetre);
}

QSizeF PdfPageLayout::room() const
{
    return m_area.size() - QSizeF(0, headHeight + captionHeight);
}

void PdfPageLayout::beginSection(const QString& heading, const QString& advice)
{
    printRow();
    m_heading = heading;
    m_advice = advice;
    m_top = m_area.bottom();
}

void PdfPageLayout::add(Block block)
{
    if (m_rowWidth + widthOf(block) > m_area.width())
        printRow();
    m_rowWidth += widthOf(block) + blockGap;
    m_row.push_back(std::move(block));
}

bool PdfPageLayout::finish()
{
    printRow();
    return m_painter.end();
}

void PdfPageLayout::printRow()
{
    if (m_row.empty())
        return;
    const qreal above = m_row.front().caption.isEmpty() ? 0 : captionHeight;
    const qreal height = above + std::ranges::max(m_row, {}, [](const Block& block) {
                                     return block.size.height();
                                 }).size.height();
    if (m_top + height > m_area.bottom() + 0.01)
        moveByMonths();

    qreal left = m_area.left();
    for (const Block& block : std::exchange(m_row, {})) {
        printText({left, m_top, widthOf(block), above}, block.caption, 3.7, true);
        m_painter.save();
        m_painter.translate(left, m_top + above);
        block.draw(m_painter);
        m_painter.restore();
        left += widthOf(block) + blockGap;
    }
    m_top += height + blockGap;
    m_rowWidth = 0;
}

void PdfPageLayout::moveByMonths()
{
    if (m_page++ > 0)
        m_writer.newPage();
    const QRectF line(m_area.topLeft(), QSizeF(m_area.width(), 7.5));
    const qreal third = line.width() / 3;
    printText(line.adjusted(0, 0, -third, 0), m_title, 5.5, true);
    printText(line.adjusted(2 * third, 1.5, 0, 0), m_heading + " · " + QString::number(m_page), 3.7,
              false, Qt::AlignRight);
    printText(line.translated(0, line.height()), m_advice, 3.2, false);
    m_top = m_area.top() + headHeight;
}

void PdfPageLayout::printText(const QRectF& box, const QString& text, qreal height, bool isBold,
                              Qt::Alignment alignment)
{
    // Font sizes are whole pixels, so the text is set large and scaled down. A long text is shrunk,
    // then wrapped onto two lines, and only then elided.
    constexpr int pixels = 100;
    QFont font;
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(pixels);
    font.setBold(isBold);
    const QFontMetricsF metrics(font, &m_writer);
    const QString line = text.simplified();
    const qreal scale = std::clamp(box.width() / (metrics.horizontalAdvance(line) + 2),
                                   0.68 * height / pixels, height / pixels);
    m_painter.save();
    m_painter.translate(box.topLeft());
    m_painter.scale(scale, scale);
    m_painter.setFont(font);
    m_painter.setPen(Qt::black);
    const QRectF room({}, box.size() / scale);
    const bool hasTwoLines = room.height() >= 2 * metrics.height();
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_painter.drawText(
        room, metrics.elidedText(line, Qt::ElideRight, (hasTwoLines ? 1.7 : 1) * room.width()),
        option);
    m_painter.restore();
}

} // namespace baibian::chips
