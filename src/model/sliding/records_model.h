#pragma once

#include "model/sliding/tile_hint_presenter.h"

namespace baibian::sliding {

/// The player's records for the open board size, and the shortest solution of the board just
/// solved.
class RecordsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(QString shortestRemark READ shortestRemark NOTIFY changed FINAL)

public:
    RecordsModel(const SlidingSession& session, const TileHintPresenter& hints);

    /// Returns the records as pairs of a title and a value.
    QVariantList rows() const;
    std::optional<int> shortestPossible() const { return m_hints.shortestPossible(); }
    QString shortestRemark() const;

signals:
    void changed();

private:
    const SlidingSession& m_session;
    const TileHintPresenter& m_hints;
};

} // namespace baibian::sliding
