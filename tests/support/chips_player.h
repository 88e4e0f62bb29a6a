#pragma once

#include "paint/chips/qt_geometry.h"
#include "support/window_driver.h"

namespace baibian::chips {

/// Plays Chips in the real window.
class Player : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    QPoint pixelOf(Point point) const
    {
        const QQuickItem* table = find("table");
        const QPointF onTable = table->property("origin").toPointF()
                                + toPointF(point) * table->property("cell").toReal();
        return rectOf(table).topLeft() + onTable.toPoint();
    }

    QPoint pixelOn(int chip)
    {
        const QPointF heart =
            game().chipList()->index(chip).data(ChipListModel::BadgePointRole).toPointF();
        return pixelOf(input().shownPose(chip).centre + toPoint(heart));
    }

    void drag(int chip, Point to, int turnsOnTheWay = 0)
    {
        const QPoint from = pixelOn(chip);
        QPoint end = from + pixelOf(to) - pixelOf(input().shownPose(chip).centre);
        end = {std::clamp(end.x(), 1, window().width() - 1),
               std::clamp(end.y(), 1, window().height() - 1)};
        press(Qt::LeftButton, from);
        moveTo((from + end) / 2);
        for (int turn = 0; turn < turnsOnTheWay; ++turn)
            click(Qt::RightButton, (from + end) / 2);
        moveTo(end);
        release(Qt::LeftButton, end);
    }

    /// Flips, turns and drags a chip from its starting place to this pose.
    void place(int chip, const Pose& goal)
    {
        if (goal.mirrored)
            doubleClick(pixelOn(chip));
        drag(chip, goal.centre,
             (goal.mirrored ? fullTurn - goal.angle : goal.angle) / eighthTurn % 8);
    }

    const Pose& pose(int chip) { return position().state(chip).pose; }
};

inline int turnsTo(const Pose& pose)
{
    return (pose.mirrored ? fullTurn - pose.angle : pose.angle) / eighthTurn;
}

} // namespace baibian::chips
