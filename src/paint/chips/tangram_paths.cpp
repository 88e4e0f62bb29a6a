#include "paint/chips/tangram_paths.h"

#include "paint/chips/qt_geometry.h"

namespace baibian::chips {

QPainterPath pathOf(const Outline& outline)
{
    QPainterPath path;
    for (const Polygon& polygon : outline) {
        QPolygonF corners;
        for (const Point corner : polygon)
            corners.append(toPointF(corner));
        path.addPolygon(corners);
        path.closeSubpath();
    }
    return path;
}

QPainterPath overlapOf(const Position& position, int chip)
{
    const auto pathOfChip = [&](int index) {
        return pathOf(
            {position.state(index).pose.map(position.puzzle().chip(index).outline.front())});
    };
    const QPainterPath own = pathOfChip(chip);
    QPainterPath overlap = own.subtracted(pathOf(position.puzzle().silhouette().outline()));
    for (const int placed : position.chipsThatAre(Fit::Placed))
        overlap.addPath(own.intersected(pathOfChip(placed)));
    return overlap.translated(-toPointF(position.state(chip).pose.centre));
}

} // namespace baibian::chips
