#include "paint/chips/figure_picture.h"

#include "paint/chips/chip_colors.h"
#include "paint/chips/chip_painter.h"

#include <QBuffer>
#include <QImage>
#include <QSvgGenerator>

namespace baibian::chips {
namespace {

constexpr qreal longestPictureSide = 1600;

// Returns the figure's bounds with a margin, in board units.
QRectF figureBounds(const Position& mat)
{
    QRectF bounds;
    for (const auto& [chip, pose] : mat.placedChips())
        bounds |= toRectF(pose.bounds(mat.puzzle().chip(chip).outline).grown(0.3));
    return bounds;
}

QSize pictureSizeOf(const Position& mat)
{
    return figureBounds(mat)
        .size()
        .scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio)
        .toSize();
}

void drawFigure(QPaintDevice& device, const Position& mat, bool isFlat)
{
    const QRectF bounds = figureBounds(mat);
    const qreal unit = longestPictureSide / std::max(bounds.width(), bounds.height());
    QPainter painter(&device);
    for (const auto& [index, pose] : mat.placedChips()) {
        const Chip& chip = mat.puzzle().chip(index);
        const ChipAppearance look{colorOf(chip, mat.puzzle().chipSet()).value, unit, pose.degrees(),
                                  pose.mirrored ? -1.0 : 1.0};
        painter.setTransform(QTransform::fromTranslate((pose.centre.x - bounds.left()) * unit,
                                                       (pose.centre.y - bounds.top()) * unit));
        if (isFlat)
            ChipPainter(chip).drawFlat(painter, look);
        else
            ChipPainter(chip).draw(painter, look);
    }
}

} // namespace

QByteArray figureAsPng(const Position& mat)
{
    QImage image(pictureSizeOf(mat), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    drawFigure(image, mat, false);
    QBuffer file;
    image.save(&file, "png");
    return file.data();
}

// The chips are flat here, since their soft shadows would be embedded as bitmaps.
QByteArray figureAsSvg(const Position& mat)
{
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setTitle("Baibian");
    svg.setDescription({});
    svg.setViewBox(QRect({}, pictureSizeOf(mat)));
    drawFigure(svg, mat, true);
    return file.data();
}

} // namespace baibian::chips
