#pragma once

#include "model/core/role_table.h"
#include "model/falling/figure.h"
#include "model/falling/guide.h"

namespace baibian::falling {

/// One row for each row of the well that is shown, from the floor up, and the pieces in and around
/// it.
class WellModel : public baibian::RoleTable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(int columns READ columns CONSTANT FINAL)
    Q_PROPERTY(int shownRows READ shownRows CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Figure* piece READ piece CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Figure* ghost READ ghost CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Figure* hint READ hint CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Figure* lastLocked READ lastLocked CONSTANT FINAL)
    Q_PROPERTY(qreal clearProgress READ clearProgress NOTIFY clearProgressChanged FINAL)
    Q_PROPERTY(QStringList next READ next NOTIFY queueChanged FINAL)
    Q_PROPERTY(QString held READ held NOTIFY queueChanged FINAL)
    Q_PROPERTY(bool hasHold READ hasHold NOTIFY queueChanged FINAL)
    Q_PROPERTY(bool canHold READ canHold NOTIFY queueChanged FINAL)

public:
    enum Role {
        CellsRole = Qt::UserRole,
        ClearingRole,
        DropRole, ///< How far it will fall when the rows being cleared have gone.
    };

    WellModel(const Runner& runner, const Guide& guide);

    static int columns() { return wellWidth; }
    /// With one above the top, so that a new piece is seen whole.
    static int shownRows() { return visibleRows + 1; }
    Figure* piece() { return &m_piece; }
    Figure* ghost() { return &m_ghost; }
    Figure* hint() { return &m_hint; }
    Figure* lastLocked() { return &m_lastLocked; }
    /// From 0 to 1 while rows are being cleared, and otherwise 0.
    qreal clearProgress() const { return m_clearProgress; }
    /// Both as a Figure's cells.
    QStringList next() const;
    QString held() const;
    bool hasHold() const { return position().rules().hasHold; }
    bool canHold() const { return !m_showsHoldUsed; }
    QHash<int, QByteArray> roleNames() const override;

signals:
    void clearProgressChanged();
    void queueChanged();
    /// A piece has locked without clearing a row.
    void landed();

private:
    const Position& position() const { return m_runner.controller().position(); }
    Position positionInView() const { return canHold() ? position() : position().afterHold(); }
    Row changingRoles(int row) const override;
    void followPosition();
    void followPiece();

    const Runner& m_runner;
    Figure m_piece;
    Figure m_ghost;
    Figure m_hint;
    Figure m_lastLocked;
    qreal m_clearProgress = 0;
    bool m_showsClearing = false;
    bool m_showsHoldUsed = false;
};

} // namespace baibian::falling
