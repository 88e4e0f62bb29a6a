#include "paint/chips/worksheet/worksheet.h"

#include "paint/core/print_text.h"

#include <QBuffer>
#include <QPdfWriter>

namespace baibian::chips {
namespace {

constexpr qreal pageMargin = 11;
constexpr qreal titleHeight = 9;
constexpr qreal nameLineHeight = 9;
constexpr qreal gapUnderHead = 3;
constexpr qreal footHeight = 9;
constexpr int rulerCentimetres = 10;

void drawRuler(QPainter& painter, QPointF start)
{
    painter.setPen(QPen(Qt::black, 0.2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(start, start + QPointF(10 * rulerCentimetres, 0));
    for (int half = 0; half <= 2 * rulerCentimetres; ++half) {
        const QPointF foot = start + QPointF(5 * half, 0);
        painter.drawLine(foot, foot - QPointF(0, half % 2 == 0 ? 2.4 : 1.3));
        if (half % 2 == 0)
            printLine(painter, {foot + QPointF(-3, -5.6), QSizeF(6, 3)}, QString::number(half / 2),
                      {2.3, false, Qt::AlignHCenter});
    }
}

} // namespace

Worksheet::Worksheet(SharedSheets sheets, WorksheetOptions options)
    : m_sheets(std::move(sheets)), m_options(std::move(options))
{
    using enum WorksheetOptions::Answers;
    if (m_options.answers != Only)
        m_pages =
            layOutPuzzles(*m_sheets, m_options, contentAreaOf(WorksheetPage::Kind::Puzzles).size());
    if (m_options.answers != None)
        std::ranges::move(layOutAnswers(*m_sheets, m_options.isColored,
                                        contentAreaOf(WorksheetPage::Kind::Answers).size()),
                          std::back_inserter(m_pages));
}

void Worksheet::drawPage(QPainter& painter, int index) const
{
    const WorksheetPage& page = m_pages.at(index);
    drawHead(painter, page);
    for (const auto& [place, block] : page.blocks)
        drawAt(painter, contentAreaOf(page.kind).topLeft() + place.topLeft(), block);
    drawFoot(painter, index);
}

bool Worksheet::print(QPagedPaintDevice& device, SearchBudget& budget) const
{
    QPainter painter;
    if (m_pages.empty() || !painter.begin(&device))
        return false;
    constexpr qreal millimetresPerInch = 25.4;
    painter.scale(device.logicalDpiX() / millimetresPerInch,
                  device.logicalDpiY() / millimetresPerInch);
    for (int index = 0; index < pageCount() && budget.check(); ++index) {
        if (index > 0)
            device.newPage();
        drawPage(painter, index);
    }
    return painter.end() && !budget.isSpent();
}

QByteArray Worksheet::toPdf(SearchBudget& budget) const
{
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setPageLayout({m_options.paper, QPageLayout::Portrait, {}});
    writer.setTitle(m_options.title);
    writer.setCreator("Baibian");
    return print(writer, budget) ? pdf.data() : QByteArray();
}

QRectF Worksheet::printableArea() const
{
    return QRectF({}, paperSize()).marginsRemoved(QMarginsF() + pageMargin);
}

QRectF Worksheet::contentAreaOf(WorksheetPage::Kind kind) const
{
    const bool hasNameLine = m_options.hasNameLine && kind != WorksheetPage::Kind::Answers;
    return printableArea().adjusted(
        0, titleHeight + (hasNameLine ? nameLineHeight : 0) + gapUnderHead, 0, -footHeight);
}

void Worksheet::drawHead(QPainter& painter, const WorksheetPage& page) const
{
    constexpr qreal labelWidth = 42;
    const QRectF line(printableArea().topLeft(), QSizeF(printableArea().width(), titleHeight));
    QStringList labels;
    if (page.kind == WorksheetPage::Kind::Answers)
        labels << tr("Answers");
    if (m_sheets->size() > 1)
        labels << tr("Sheet %1").arg(QChar('A' + page.sheet));
    printLine(painter, line.adjusted(0, 0, labels.isEmpty() ? 0 : -labelWidth, 0), m_options.title,
              {6.2, true});
    printLine(painter, line.adjusted(line.width() - labelWidth, 0, 0, 0), labels.join(" · "),
              {4, true, Qt::AlignRight});
    if (!m_options.hasNameLine || page.kind != WorksheetPage::Kind::Puzzles)
        return;

    qreal left = line.left();
    const qreal baseline = line.bottom() + nameLineHeight - 2;
    for (const auto& [label, share] :
         {std::pair(tr("Name"), 0.5), std::pair(tr("Class"), 0.22), std::pair(tr("Date"), 0.28)}) {
        const PrintTextStyle font{3.4};
        const qreal width = share * line.width();
        printLine(painter, {left, baseline - 4, width, 5}, label, font);
        painter.setPen(QPen(Qt::black, 0.2));
        const qreal right = left + width < line.right() - 1 ? left + width - 4 : line.right();
        painter.drawLine(QLineF(left + paragraphSize(width, label, font).width() + 2, baseline,
                                right, baseline));
        left += width;
    }
}

void Worksheet::drawFoot(QPainter& painter, int index) const
{
    constexpr qreal numberWidth = 8;
    const QRectF foot = printableArea().adjusted(0, printableArea().height() - 4, 0, 0);
    const PrintTextStyle font{2.6, false, Qt::AlignLeft, Qt::darkGray};
    // Each variant of the worksheet numbers its pages from 1.
    const auto number = std::ranges::count(std::span(m_pages).first(index + 1),
                                           m_pages[index].sheet, &WorksheetPage::sheet);
    printLine(painter, foot, QString::number(number), {3, false, Qt::AlignRight});
    if (m_pages[index].kind == WorksheetPage::Kind::Answers) {
        const auto& levels = m_sheets->at(m_pages[index].sheet);
        // A logic puzzle, which is a level with steps, has only one answer.
        if (std::ranges::any_of(levels,
                                [](const WorksheetLevel& level) { return level.steps.empty(); }))
            printLine(painter, foot,
                      tr("Many puzzles have other answers too. Any exact filling is right."), font);
        return;
    }
    drawRuler(painter, foot.bottomLeft() + QPointF(1, -0.5));
    printLine(painter, foot.adjusted(10 * rulerCentimetres + 5, 0, -numberWidth, 0),
              tr("This ruler is %1 cm long if the page is printed at 100%.").arg(rulerCentimetres),
              font);
}

} // namespace baibian::chips
