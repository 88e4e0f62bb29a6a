#include "paint/falling/block_painter.h"

#include <QPainterPath>
#include <QPixmapCache>

namespace baibian::falling {
namespace {

// These lengths are fractions of a cell.
constexpr QRectF blockFace(0.035, 0.035, 0.93, 0.93);
constexpr qreal blockRadius = 0.17;

QColor blockColor(PieceKind kind)
{
    constexpr std::array<QRgb, kinds.size()> colors{0x5fdbd6, 0xf7c33c, 0xab8af5, 0x5b9df5,
                                                    0xfb8f3a, 0x8fd65c, 0xf3616b};
    return colors.at(static_cast<std::size_t>(kind));
}

QPainterPath signOf(PieceKind kind)
{
    QPainterPath sign;
    const auto line = [&](QPointF from, QPointF to) {
        sign.moveTo(from);
        sign.lineTo(to);
    };
    switch (kind) {
    case PieceKind::I:
        line({0.3, 0.47}, {0.7, 0.47});
        break;
    case PieceKind::O:
        sign.addEllipse(QPointF(0.5, 0.47), 0.19, 0.19);
        break;
    case PieceKind::T:
        sign.addPolygon(QPolygonF({{0.5, 0.28}, {0.7, 0.63}, {0.3, 0.63}}));
        sign.closeSubpath();
        break;
    case PieceKind::J:
        sign.addEllipse(QPointF(0.5, 0.47), 0.045, 0.045);
        break;
    case PieceKind::L:
        line({0.39, 0.29}, {0.39, 0.65});
        line({0.61, 0.29}, {0.61, 0.65});
        break;
    case PieceKind::S:
        line({0.34, 0.63}, {0.66, 0.31});
        break;
    case PieceKind::Z:
        line({0.34, 0.63}, {0.66, 0.31});
        line({0.34, 0.31}, {0.66, 0.63});
        break;
    }
    return sign;
}

// Draws into a cell what `draw` draws into the unit square. The picture is cached by its name and
// size, because clearing a row repaints the whole stack in one frame.
void drawCached(QPainter& painter, const QRectF& cell, const QString& name,
                const std::function<void(QPainter&)>& draw)
{
    const int pixels = std::max(1, qRound(painter.deviceTransform().mapRect(cell).width()));
    const QString key = name + QString::number(pixels);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels, pixels);
        picture.fill(Qt::transparent);
        QPainter picturePainter(&picture);
        picturePainter.setRenderHint(QPainter::Antialiasing);
        picturePainter.scale(pixels, pixels);
        draw(picturePainter);
        picturePainter.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(cell, picture, picture.rect());
}

void drawUnitBlock(QPainter& painter, std::optional<PieceKind> kind, bool patterned)
{
    painter.setPen(Qt::NoPen);

    const QColor color = kind ? blockColor(*kind) : QColor(0x8b94ab);
    painter.setBrush(color.darker(142));
    painter.drawRoundedRect(blockFace, blockRadius, blockRadius);
    QLinearGradient light(0, 0, 0, 1);
    light.setStops(
        {{0.03, color.lighter(140)}, {0.13, color.lighter(108)}, {1, color.darker(106)}});
    painter.setBrush(light);
    painter.drawRoundedRect(blockFace.adjusted(0, 0, 0, -0.085), blockRadius, blockRadius);
    if (patterned && kind) {
        painter.strokePath(signOf(*kind), QPen(color.darker(290), 0.1, Qt::SolidLine, Qt::RoundCap,
                                               Qt::RoundJoin));
    }
}

} // namespace

void drawBlock(QPainter& painter, const QRectF& cell, std::optional<PieceKind> kind, bool patterned)
{
    const QString name =
        QString(patterned ? "patterned " : "block ") + (kind ? letterOf(*kind) : ' ');
    drawCached(painter, cell, name, [&](QPainter& unit) { drawUnitBlock(unit, kind, patterned); });
}

void drawGhostBlock(QPainter& painter, const QRectF& cell, PieceKind kind)
{
    drawCached(painter, cell, QString("ghost ") + letterOf(kind), [&](QPainter& unit) {
        QColor fill = blockColor(kind);
        fill.setAlphaF(0.2F);
        unit.setPen(QPen(blockColor(kind), std::max(1.5 / cell.width(), 0.06)));
        unit.setBrush(fill);
        unit.drawRoundedRect(QRectF(0.08, 0.08, 0.84, 0.84), 0.14, 0.14);
    });
}

} // namespace baibian::falling
