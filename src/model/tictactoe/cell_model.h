#pragma once

#include "model/core/diffing_list_model.h"
#include "model/tictactoe/cell_hint_presenter.h"

#include <QPointF>
#include <QSizeF>

namespace baibian::tictactoe {

/// The cells of the tic-tac-toe board, with one model row for each cell in reading order.
class CellModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QSizeF size READ size NOTIFY sizeChanged FINAL)
    Q_PROPERTY(bool hasWinningLine READ hasWinningLine NOTIFY winningLineChanged FINAL)
    Q_PROPERTY(QPointF lineFrom MEMBER m_lineFrom NOTIFY winningLineChanged FINAL)
    Q_PROPERTY(QPointF lineTo MEMBER m_lineTo NOTIFY winningLineChanged FINAL)

public:
    enum Role {
        MarkRole = Qt::UserRole, ///< The mark is "X", "O" or an empty string.
        LastRole,
        WinningRole,
        HintedRole,
        NoteRole,
    };
    /// What the coach says about playing on a free cell.
    enum Note { NoNote, Loses, Draws, Wins, Danger };
    Q_ENUM(Note)

    CellModel(const MatchSession& session, const CellHintPresenter& hints);

    void handleEvent(const GameEvent& event);
    QSizeF size() const { return m_size; }
    bool hasWinningLine() const { return m_lineFrom != m_lineTo; }
    QHash<int, QByteArray> roleNames() const override;

signals:
    void sizeChanged();
    void winningLineChanged();

private:
    QPointF middleOf(int cell) const;
    Row changingRoles(int row) const override;

    const MatchSession& m_session;
    const CellHintPresenter& m_hints;
    QSize m_size{BoardVariant().width, BoardVariant().height};
    // These are the centres of the winning row's two end cells, measured in cells.
    QPointF m_lineFrom;
    QPointF m_lineTo;
};

} // namespace baibian::tictactoe
