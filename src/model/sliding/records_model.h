#pragma once

#include "model/sliding/tile_hint_presenter.h"

namespace baibian::sliding {

/// The player's records for the open board size, and the figures of the solve on the board.
class RecordsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList averages READ averages NOTIFY changed FINAL)
    Q_PROPERTY(QString tps READ tps NOTIFY tpsChanged FINAL)
    Q_PROPERTY(QString resultRemark READ resultRemark NOTIFY remarkChanged FINAL)

public:
    RecordsModel(SlidingSession& session, const TileHintPresenter& hints, const Player& player);

    /// Records a solve that the player has left for another as a DNF, and takes that back on undo.
    void handleEvent(const GameEvent& event);

    /// Returns the records as pairs of a title and a value.
    QVariantList rows() const;
    /// Returns the averages of 5, 12 and 100, each as its count, its present value and its best.
    QVariantList averages() const;
    QString tps() const;
    std::optional<int> shortestPossible() const { return m_hints.shortestPossible(); }
    QString resultRemark() const;

signals:
    void changed();
    /// Emitted when a solve has been recorded as a DNF.
    void abandoned();
    void tpsChanged();
    void remarkChanged();

private:
    void recordAbandonedSolve();
    void withdrawAbandonedSolve();

    SlidingSession& m_session;
    const TileHintPresenter& m_hints;
    const Player& m_player;
    bool m_isInMidSolve = false;
};

} // namespace baibian::sliding
