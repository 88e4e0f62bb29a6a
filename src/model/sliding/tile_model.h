#pragma once

#include "model/core/role_table.h"
#include "model/sliding/guide.h"
#include "model/sliding/mover.h"

#include <QSizeF>

namespace baibian::sliding {

/// One row for each tile, in the order of their numbers. The last row is the piece of the picture
/// that the blank stands for.
class TileModel : public baibian::RoleTable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QSizeF size READ size NOTIFY sizeChanged FINAL)

public:
    enum Role {
        NumberRole = Qt::UserRole,
        HeldRole, ///< Changes before the place, so that a released tile eases into its cell.
        PlaceRole,
        PresentRole,
        ArrowRole, ///< "up", "down", "left" or "right" on the tile that a hint names.
    };

    TileModel(const SlidingSession& session, const Mover& mover, const Guide& guide);

    QSizeF size() const { return m_size; }
    QHash<int, QByteArray> roleNames() const override;

signals:
    void sizeChanged();

private:
    void reset();
    Row changingRoles(int row) const override;

    const SlidingSession& m_session;
    const Mover& m_mover;
    const Guide& m_guide;
    QSize m_size{Size().width, Size().height};
};

} // namespace baibian::sliding
