#include "paint/chips/figure_art.h"

#include "paint/chips/units.h"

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

QPainterPath clashOf(const Position& position, int chip)
{
    const auto pathOfChip = [&](int index) {
        return pathOf(
            {position.state(index).pose.map(position.puzzle().chip(index).outline.front())});
    };
    const QPainterPath own = pathOfChip(chip);
    QPainterPath clash = own.subtracted(pathOf(position.puzzle().silhouette().outline()));
    for (const int seated : position.chipsThatAre(Fit::Seated))
        clash.addPath(own.intersected(pathOfChip(seated)));
    return clash.translated(-toPointF(position.state(chip).pose.centre));
}

} // namespace baibian::chips
