#pragma once

#include "model/core/role_table.h"
#include "model/tictactoe/guide.h"

#include <QPointF>
#include <QSizeF>

namespace baibian::tictactoe {

/// One row for each cell of the board, row by row.
class CellModel : public baibian::RoleTable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QSizeF size READ size NOTIFY sizeChanged FINAL)
    Q_PROPERTY(bool struck READ isStruck NOTIFY strikeChanged FINAL)
    Q_PROPERTY(QPointF strikeFrom MEMBER m_strikeFrom NOTIFY strikeChanged FINAL)
    Q_PROPERTY(QPointF strikeTo MEMBER m_strikeTo NOTIFY strikeChanged FINAL)

public:
    enum Role {
        MarkRole = Qt::UserRole, ///< "X", "O" or empty.
        LastRole,
        WinningRole,
        HintedRole,
        NoteRole,
    };
    /// What the coach says of a free cell.
    enum Note { NoNote, Loses, Draws, Wins, Danger };
    Q_ENUM(Note)

    CellModel(const MatchSession& session, const Guide& guide);

    QSizeF size() const { return m_size; }
    bool isStruck() const { return m_strikeFrom != m_strikeTo; }
    QHash<int, QByteArray> roleNames() const override;

signals:
    void sizeChanged();
    void strikeChanged();

private:
    void reset();
    void followPosition();
    QPointF middleOf(int cell) const;
    Row changingRoles(int row) const override;

    const MatchSession& m_session;
    const Guide& m_guide;
    QSize m_size{Variant().width, Variant().height};
    // The middles of the winning row's end cells, in cells.
    QPointF m_strikeFrom;
    QPointF m_strikeTo;
};

} // namespace baibian::tictactoe
