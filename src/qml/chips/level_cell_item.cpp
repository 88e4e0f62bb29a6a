#include "qml/chips/level_cell_item.h"

#include "qml/core/theme.h"

namespace baibian::chips {
namespace {

// Draws a rounded rectangle whose border lies inside the area, as that of a QML Rectangle does.
void drawRoundedBox(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill,
                    const QPen& border)
{
    const qreal inset = border.widthF() / 2;
    painter.setBrush(fill);
    painter.setPen(border);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius - inset,
                            radius - inset);
}

} // namespace

LevelCellItem::LevelCellItem(QQuickItem* parent) : BoardPictureItem(parent)
{
    setAntialiasing(true);
    connect(this, &LevelCellItem::cellChanged, this, &QQuickItem::update);
}

void LevelCellItem::paint(QPainter* painter)
{
    drawPath(*painter, m_toPrevious, m_isDoneToPrevious);
    drawPath(*painter, m_toNext, m_isDoneToNext);
    if (!m_hasCard)
        return;

    const Theme& theme = Theme::instance();
    const QRectF card = boundingRect().adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
    drawRoundedBox(*painter, card, Theme::largeRadius,
                   m_isHovered ? theme.hover() : theme.surface(),
                   m_isChosen ? QPen(theme.accent(), 2) : QPen(theme.line(), 1));
    if (m_hasCursor) {
        // This ring looks like FocusRing.qml. It is painted here, so that the number lies over it.
        constexpr int gap = Theme::tinyGap;
        drawRoundedBox(*painter, card.adjusted(-gap, -gap, gap, gap), Theme::largeRadius + gap,
                       Qt::transparent, QPen(theme.text(), 2));
    }
    const qreal side = card.width() - 2 * pictureMargin;
    const QRectF picture(card.x() + pictureMargin, card.y() + pictureMargin, side, side);
    drawPictureIn(*painter, picture);
    constexpr int titleIndent = 3;
    drawTitle(*painter, {picture.bottomLeft() + QPointF(titleIndent, Theme::smallGap),
                         QPointF(picture.right(), card.bottom())});
    drawNumber(*painter, card.topLeft() - QPointF(Theme::smallGap, Theme::smallGap));
}

QColor LevelCellItem::background() const
{
    return Theme::instance().window();
}

// Draws the path from the middle of the cell to beyond its edge, where the next cell takes it up.
void LevelCellItem::drawPath(QPainter& painter, QPointF direction, bool isDone) const
{
    if (direction.isNull())
        return;
    const QPointF middle = boundingRect().center().toPoint();
    const QPointF beyond = middle + direction * std::max(width(), height());
    const QColor color = isDone ? Theme::instance().fixedCell() : Theme::instance().line();
    painter.setPen(QPen(color, Theme::mediumGap, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(middle, beyond);
}

// A long title is first made smaller, and is cut short only if that is not enough.
void LevelCellItem::drawTitle(QPainter& painter, const QRectF& area) const
{
    constexpr int smallestFont = Theme::tinyFont - 2;
    const QString line = m_title.simplified();
    QFont font = Theme::font(Theme::noteFont, QFont::DemiBold);
    const auto fits = [&] { return QFontMetricsF(font).horizontalAdvance(line) <= area.width(); };
    bool isWhole = fits();
    for (; !isWhole && font.pixelSize() > smallestFont; isWhole = fits())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(Theme::instance().text());
    const QFontMetricsF metrics(font);
    painter.drawText(area.topLeft() + QPointF(0, std::round(metrics.ascent())),
                     isWhole ? line : metrics.elidedText(line, Qt::ElideRight, area.width()));
}

// The number sits on the card's corner, where it shows which way the path runs.
void LevelCellItem::drawNumber(QPainter& painter, QPointF corner) const
{
    const Theme& theme = Theme::instance();
    const QString digits = QString::number(m_number);
    constexpr int diameter = Theme::statFont + 2;
    painter.setFont(Theme::font(Theme::tinyFont, QFont::DemiBold));
    const int textWidth = painter.fontMetrics().horizontalAdvance(digits);
    const QRectF pill(corner, QSizeF(std::max(diameter, textWidth + Theme::mediumGap), diameter));
    drawRoundedBox(painter, pill, diameter / 2.0, m_isChosen ? theme.accent() : theme.surface(),
                   m_isChosen ? theme.accent() : theme.line());
    painter.setPen(m_isChosen ? theme.accentText() : theme.text());
    painter.drawText(pill, Qt::AlignCenter, digits);
}

} // namespace baibian::chips
