#include "paint/chips/chip_painter.h"

#include "paint/core/soft_shadow.h"

#include <QLinearGradient>

#include <algorithm>
#include <cmath>

namespace baibian::chips {
namespace {

// These lengths are in cells.
constexpr qreal faceInset = 0.035;
constexpr qreal bevelInset = 0.095;
constexpr qreal thickness = 0.05;

qreal length(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

// Returns the outline moved inwards by `inset`, with each corner rounded over the length
// `rounding`.
QPainterPath roundedPath(const Outline& outline, qreal inset, qreal rounding)
{
    QPainterPath path;
    for (const Polygon& polygon : outline) {
        const std::size_t count = polygon.size();
        for (std::size_t index = 0; index < count; ++index) {
            const Point corner = polygon[index];
            QPointF in = toPointF(corner - polygon[(index + count - 1) % count]);
            QPointF out = toPointF(polygon[(index + 1) % count] - corner);
            in /= length(in);
            out /= length(out);

            // The new corner is where the two edges meet after each has moved inwards.
            const QPointF inwards(-in.y() - out.y(), in.x() + out.x());
            const QPointF tip =
                toPointF(corner) + inwards * inset / (1 + QPointF::dotProduct(in, out));
            if (index == 0)
                path.moveTo(tip - in * rounding);
            else
                path.lineTo(tip - in * rounding);
            path.quadTo(tip, tip + out * rounding);
        }
        path.closeSubpath();
    }
    return path;
}

QTransform transformOf(qreal degrees, qreal flip, qreal scale)
{
    return QTransform::fromScale(scale * flip, scale).rotate(degrees);
}

// A lifted chip is larger and higher, and its shadow is softer and farther below it.
struct LiftEffect {
    explicit LiftEffect(const ChipAppearance& look)
        : transform(transformOf(look.degrees, look.flip, look.cellSize * (1 + 0.03 * look.lift))),
          faceOffset(0, -look.cellSize * (thickness / 2 + 0.04 * look.lift)),
          shadowDrop(look.cellSize * (0.03 + 0.16 * look.lift)),
          shadowBlur(look.cellSize * (0.09 + 0.22 * look.lift))
    {
    }

    QTransform transform;
    QPointF faceOffset;
    qreal shadowDrop;
    qreal shadowBlur;
};

QColor mixed(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

// Returns a darker colour, with more saturation so that it does not look grey.
QColor shaded(const QColor& color, float depth)
{
    return QColor::fromHsvF(color.hsvHueF(), std::min(1.0F, color.hsvSaturationF() + 0.6F * depth),
                            color.valueF() * (1 - depth));
}

QPen dashed(const QColor& color, qreal width)
{
    QPen pen(color, width, Qt::CustomDashLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setDashPattern({2.4, 2.4});
    return pen;
}

} // namespace

ChipPainter::ChipPainter(const Chip& chip) : m_outline(roundedPath(chip.outline, 0, 0))
{
    // A tangram chip's sharp tips help the player, so they are hardly rounded.
    const bool isSharp = chip.shape.cells().empty();
    m_face = roundedPath(chip.outline, isSharp ? 0.014 : faceInset, isSharp ? 0.06 : 0.15);
    m_bevel = roundedPath(chip.outline, isSharp ? 0.07 : bevelInset, isSharp ? 0.04 : 0.11);
    for (const Point corner : chip.outline.front())
        m_radius = std::max(m_radius, length(toPointF(corner)));

    m_screws = {toPointF(chip.landmarks.front()), toPointF(chip.landmarks.back())};

    const bool holdsItsCentre = m_bevel.contains(QRectF(-0.2, -0.2, 0.4, 0.4));
    if (!holdsItsCentre)
        m_badgePoint =
            std::ranges::min(chip.landmarks, {}, [](Point mark) { return distance({}, mark); });
}

bool ChipPainter::contains(const Pose& pose, QPointF point) const
{
    const QPointF offset = point - toPointF(pose.centre);
    return length(offset) <= m_radius
           && transformOf(pose.degrees(), pose.mirrored ? -1 : 1, 1)
                  .map(m_outline)
                  .contains(offset);
}

QRectF ChipPainter::paintedArea(const ChipAppearance& look) const
{
    const auto [transform, faceOffset, shadowDrop, shadowBlur] = LiftEffect(look);
    // A shadow fades out within 1.5 times its blur, which is wider than the halo. Two pixels are
    // added, because outlines have a minimum width.
    const qreal margin = 1.5 * shadowBlur + 2;
    return transform.map(m_outline).controlPointRect().translated(faceOffset)
           + QMarginsF(margin, margin, margin, margin + look.cellSize * thickness + shadowDrop);
}

void ChipPainter::draw(QPainter& painter, const ChipAppearance& look) const
{
    // The paths are rotated instead of the painter, so that the light stays above while the chip
    // turns.
    const qreal cell = look.cellSize;
    const auto [transform, faceOffset, shadowDrop, shadowBlur] = LiftEffect(look);
    const QPainterPath face = transform.map(m_face).translated(faceOffset);
    const QPainterPath side = face.translated(0, cell * thickness);

    painter.setRenderHint(QPainter::Antialiasing);
    drawSoftShadow(painter, side.translated(0, shadowDrop), shadowBlur, QColor(20, 16, 30, 62));
    if (look.halo.alpha() > 0 && !look.haloIsDashed) {
        const QPen halo(look.halo, cell * 0.15, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        painter.strokePath(face.translated(0, cell * thickness / 2), halo);
    }

    painter.fillPath(side, shaded(look.color, 0.27F));
    QLinearGradient light(face.boundingRect().topLeft(), face.boundingRect().bottomLeft());
    light.setColorAt(0, mixed(look.color, Qt::white, 0.12F));
    light.setColorAt(1, look.color);
    painter.setBrush(light);
    painter.setPen(QPen(shaded(look.color, 0.2F), std::max(1.0, cell * 0.016)));
    painter.drawPath(face);
    painter.strokePath(transform.map(m_bevel).translated(faceOffset),
                       QPen(QColor(255, 255, 255, 105), std::max(1.0, cell * 0.024)));

    if (!look.overlap.isEmpty()) {
        QColor stain = look.halo;
        stain.setAlphaF(0.75F);
        const QPainterPath overlap =
            QTransform::fromScale(cell, cell).map(look.overlap).translated(faceOffset);
        painter.fillPath(overlap, stain);
        painter.fillPath(overlap, QBrush(Qt::white, Qt::BDiagPattern));
    }
    if (look.haloIsDashed)
        painter.strokePath(face, dashed(look.halo, std::max(2.0, cell * 0.05)));
}

void ChipPainter::drawFlat(QPainter& painter, const ChipAppearance& look) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(look.color);
    painter.setPen(QPen(shaded(look.color, 0.3F), std::max(0.7, look.cellSize * 0.016)));
    painter.drawPath(transformOf(look.degrees, look.flip, look.cellSize).map(m_face));
}

void ChipPainter::drawGiven(QPainter& painter, const ChipAppearance& look) const
{
    ChipAppearance dimmed = look;
    dimmed.color = mixed(look.color, QColor(0x8b90a0), 0.55F);
    drawFlat(painter, dimmed);

    const qreal radius = 0.125 * look.cellSize;
    if (radius < 2)
        return;
    const QPointF slot(0.5 * radius, -0.5 * radius);
    painter.setBrush(mixed(dimmed.color, Qt::white, 0.4F));
    painter.setPen(QPen(shaded(dimmed.color, 0.42F), 0.24 * radius, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF screw : m_screws) {
        const QPointF centre = transformOf(look.degrees, look.flip, look.cellSize).map(screw);
        painter.drawEllipse(centre, radius, radius);
        painter.drawLine(centre - slot, centre + slot);
    }
}

void ChipPainter::drawGhost(QPainter& painter, const ChipAppearance& look) const
{
    QColor wash = look.color;
    wash.setAlphaF(0.34F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(wash);
    painter.setPen(
        dashed(mixed(look.color, Qt::white, 0.35F), std::max(1.5, look.cellSize * 0.04)));
    painter.drawPath(transformOf(look.degrees, look.flip, look.cellSize).map(m_face));
}

} // namespace baibian::chips
