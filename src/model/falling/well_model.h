#pragma once

#include "model/core/diffing_list_model.h"
#include "model/falling/drawn_piece.h"
#include "model/falling/piece_hint_presenter.h"

namespace baibian::falling {

/// The visible rows of the well, from the floor up. It also provides the falling, ghost, held and
/// next pieces.
class WellModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int columns READ columns CONSTANT FINAL)
    Q_PROPERTY(int shownRows READ shownRows CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::DrawnPiece* piece READ piece CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::DrawnPiece* ghost READ ghost CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::DrawnPiece* hint READ hint CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::DrawnPiece* lastLocked READ lastLocked CONSTANT FINAL)
    Q_PROPERTY(qreal clearProgress READ clearProgress NOTIFY clearProgressChanged FINAL)
    Q_PROPERTY(QStringList next READ next NOTIFY queueChanged FINAL)
    Q_PROPERTY(QString held READ held NOTIFY queueChanged FINAL)
    Q_PROPERTY(bool hasHold READ hasHold NOTIFY queueChanged FINAL)
    Q_PROPERTY(bool canHold READ canHold NOTIFY queueChanged FINAL)

public:
    enum Role {
        CellsRole = Qt::UserRole,
        ClearingRole,
        DropRole, ///< This is how many rows the row will fall once the cleared rows are gone.
    };

    WellModel(const GameLoop& loop, const PieceHintPresenter& hints);

    static int columns() { return wellWidth; }
    /// One extra row is shown above the well, so that a new piece is fully visible.
    static int shownRows() { return visibleRows + 1; }
    DrawnPiece* piece() { return &m_piece; }
    DrawnPiece* ghost() { return &m_ghost; }
    DrawnPiece* hint() { return &m_hint; }
    DrawnPiece* lastLocked() { return &m_lastLocked; }
    /// Returns a number that goes from 0 to 1 while rows are being cleared, and is 0 otherwise.
    qreal clearProgress() const { return m_clearProgress; }
    /// Returns the upcoming pieces, each as rows of letters joined by '/'.
    QStringList next() const;
    QString held() const;
    bool hasHold() const { return position().rules().hasHold; }
    bool canHold() const { return !m_showsHoldUsed; }
    QHash<int, QByteArray> roleNames() const override;

signals:
    void clearProgressChanged();
    void queueChanged();
    /// Emitted when a piece has locked without clearing a row.
    void landed();

private:
    const Position& position() const { return m_loop.controller().position(); }
    Position positionInView() const { return canHold() ? position() : position().afterHold(); }
    Row changingRoles(int row) const override;
    void followPosition();
    void followPiece();

    const GameLoop& m_loop;
    DrawnPiece m_piece;
    DrawnPiece m_ghost;
    DrawnPiece m_hint;
    DrawnPiece m_lastLocked;
    qreal m_clearProgress = 0;
    bool m_showsClearing = false;
    bool m_showsHoldUsed = false;
};

} // namespace baibian::falling
