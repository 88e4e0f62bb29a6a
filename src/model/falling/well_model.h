#pragma once

#include "engine/falling/game_state.h"
#include "model/core/diffing_list_model.h"
#include "model/falling/drawn_piece.h"

namespace baibian::falling {

class GameLoop;

/// The visible rows of a well, from the floor up. It also provides the falling, ghost, held and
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
    Q_PROPERTY(QStringList next READ next NOTIFY queueChanged FINAL)
    Q_PROPERTY(int preview READ preview NOTIFY queueChanged FINAL)
    Q_PROPERTY(QString held READ held NOTIFY queueChanged FINAL)
    Q_PROPERTY(bool hasHold READ hasHold NOTIFY queueChanged FINAL)
    Q_PROPERTY(bool canHold READ canHold NOTIFY queueChanged FINAL)
    Q_PROPERTY(int waitingRows READ waitingRows NOTIFY dangerChanged FINAL)
    Q_PROPERTY(bool inDanger READ isInDanger NOTIFY dangerChanged FINAL)

    Q_PROPERTY(QString landingText READ landingText NOTIFY landingChanged FINAL)

public:
    enum Role { CellsRole = Qt::UserRole };

    WellModel();

    /// Shows a position, with the piece where `move` has it.
    void show(const Position& position, const std::optional<Move>& move);
    /// Keeps showing one well of the game that is being played.
    void follow(const GameLoop& loop, Side side);

    static int columns() { return wellWidth; }
    /// One extra row is shown above the well, so that a new piece is fully visible.
    static int shownRows() { return visibleRows + 1; }
    DrawnPiece* piece() { return &m_piece; }
    DrawnPiece* ghost() { return &m_ghost; }
    DrawnPiece* hint() { return &m_hint; }
    DrawnPiece* lastLocked() { return &m_lastLocked; }

    /// Returns the upcoming pieces, each as rows of letters joined by '/'.
    QStringList next() const { return m_next; }
    /// Returns how many upcoming pieces there is room for. A puzzle shows all of up to six.
    int preview() const
    {
        return m_position.mode->id == ModeId::Puzzle ? 6 : m_position.rules().preview;
    }
    QString held() const { return m_held; }
    bool hasHold() const { return m_position.rules().hasHold; }
    bool canHold() const { return !m_isHoldUsed; }
    int waitingRows() const { return m_position.waitingRows(); }
    bool isInDanger() const { return m_position.isInDanger() && m_position.mode->hasGravity; }

    /// Says for a screen reader which piece is falling, and where it would land.
    QString landingText() const;

    QHash<int, QByteArray> roleNames() const override;

signals:
    void queueChanged();
    void dangerChanged();
    void landingChanged();
    /// Emitted when a piece has locked, and stays where it is.
    void landed();
    /// Emitted with the rows that a piece has just cleared.
    void cleared(const QVariantList& rows);

private:
    Row changingRoles(int row) const override;
    void showPiece(const std::optional<Move>& move);
    void showQueue();
    void showLock(const Piece& piece);

    Position m_position{modes().front(), 0};
    bool m_isHoldUsed = false;
    std::optional<Piece> m_landing;
    QStringList m_next;
    QString m_held;
    DrawnPiece m_piece;
    DrawnPiece m_ghost;
    DrawnPiece m_hint;
    DrawnPiece m_lastLocked;
};

} // namespace baibian::falling
