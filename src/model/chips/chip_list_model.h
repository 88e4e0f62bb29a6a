#pragma once

#include "model/chips/chip_hint_presenter.h"
#include "model/chips/chip_input.h"
#include "model/core/diffing_list_model.h"
#include "paint/chips/chip_painter.h"

namespace baibian::chips {

/// The chips as they are drawn, with one row for each chip. It combines the position, the carried
/// chip and the hints. Lengths are in board units.
class ChipListModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QRectF bounds READ bounds NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(int count READ rowCount NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(QVariantMap selection READ selection NOTIFY selectionChanged FINAL)

public:
    enum Role {
        ArtRole = Qt::UserRole,
        ColorRole,
        NameRole,
        RadiusRole,
        /// This role comes before CentreRole, so that a dropped chip is animated into its place.
        HeldRole,
        CentreRole,
        BadgePointRole, ///< This is where a badge is drawn, relative to the chip's centre.
        DegreesRole,
        MirroredRole,
        ZOrderRole, ///< A chip with a higher value is drawn over one with a lower value.
        PlacedRole,
        MarkRole,
        OverlapRole, ///< This is the path around the parts of a tangram chip that do not fit.
        /// This is where the selected chip would snap to, as a map of visible, centre, degrees and
        /// mirrored.
        LandingRole,
        /// This is where a hint says that the chip goes, in the same form as LandingRole.
        TargetRole,
        /// This is a wrong place that the player is pointing at, in the same form as LandingRole.
        WrongPlaceRole,
    };

    enum Mark { NoMark, Misfit, NoRoom, Lift, TryNext, Flip, TurnLeft, TurnRight, Slide };
    Q_ENUM(Mark)

    ChipListModel(const ChipsSession& session, const ChipInput& input,
                  const ChipHintPresenter& hints);

    /// Rebuilds the rows for the session's puzzle.
    void reset();
    /// Updates the rows and their drawing order after a move.
    void restack();

    /// Returns the area that a view must show: the board and the chips around it.
    QRectF bounds() const { return m_bounds; }
    /// Describes the selected chip for its handles, as a map of atRest, pivot, radius and
    /// hasTarget.
    QVariantMap selection() const { return m_selection; }
    /// Returns the topmost chip at the point, or -1 if there is none.
    Q_INVOKABLE int chipAt(QPointF point) const;
    /// Whether the point lies inside the outline that a hint is showing.
    Q_INVOKABLE bool isOnTarget(QPointF point) const;

    QHash<int, QByteArray> roleNames() const override;

signals:
    void puzzleChanged();
    void selectionChanged();

private:
    QVariantMap describeSelection() const;
    void update();
    std::vector<int> stackWithNothingBuried() const;
    Row changingRoles(int chip) const override;
    int zOrderOf(int chip) const;
    Mark markOf(int chip) const;

    const ChipsSession& m_session;
    const ChipInput& m_input;
    const ChipHintPresenter& m_hints;
    QVariantMap m_selection;
    QList<ChipPainter> m_art;
    std::vector<int> m_stack;
    QRectF m_bounds;
};

} // namespace baibian::chips
