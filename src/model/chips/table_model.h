#pragma once

#include "model/chips/guide.h"
#include "model/chips/hand.h"
#include "model/core/role_table.h"
#include "paint/chips/chip_art.h"

namespace baibian::chips {

/// The chips as they are shown: the position, with the hand and the hints laid over it. One row for
/// each chip, in board units.
class TableModel : public baibian::RoleTable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QRectF bounds READ bounds NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(int count READ rowCount NOTIFY puzzleChanged FINAL)
    Q_PROPERTY(QVariantMap selection READ selection NOTIFY selectionChanged FINAL)

public:
    enum Role {
        ArtRole = Qt::UserRole,
        ColorRole,
        NameRole,
        RadiusRole,
        HeldRole, ///< Changes before the centre, so that a dropped chip eases into its place.
        CentreRole,
        HeartRole, ///< Where a badge goes, from the centre.
        DegreesRole,
        MirroredRole,
        LevelRole, ///< A higher one covers a lower one.
        SeatedRole,
        MarkRole,
        ClashRole,   ///< The parts of a tangram chip that don't fit, as a path.
        LandingRole, ///< Where a held chip would snap to: visible, centre, degrees and mirrored.
        TargetRole,  ///< Where a hint says that it goes, in the same form.
    };

    enum Mark { NoMark, Misfit, TryNext, Lift };
    Q_ENUM(Mark)

    TableModel(const ChipsSession& session, const Hand& hand, const Guide& guide);

    /// What a view has to show at least.
    QRectF bounds() const { return m_bounds; }
    /// What the handles need of the selected chip: atRest, pivot, radius and hasTarget.
    QVariantMap selection() const;
    /// The topmost chip whose outline holds the point, or -1.
    Q_INVOKABLE int chipAt(QPointF point) const;
    /// Whether a hint's outline holds it.
    Q_INVOKABLE bool isOnTarget(QPointF point) const;

    QHash<int, QByteArray> roleNames() const override;

signals:
    void puzzleChanged();
    void selectionChanged();

private:
    void reset();
    void restack();
    void update();
    std::vector<int> stackWithNothingBuried() const;
    Row changingRoles(int chip) const override;
    int levelOf(int chip) const;
    Mark markOf(int chip) const;

    const ChipsSession& m_session;
    const Hand& m_hand;
    const Guide& m_guide;
    QList<ChipArt> m_art;
    std::vector<int> m_stack;
    QRectF m_bounds;
};

} // namespace baibian::chips
