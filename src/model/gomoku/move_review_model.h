#pragma once

#include "engine/gomoku/review.h"
#include "files/core/worker_thread.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace baibian::gomoku {

/// The moves of the reviewed game, with one row for each. It reviews them in the background, from
/// the last to the first.
class MoveReviewModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ rowCount NOTIFY reviewed FINAL)
    Q_PROPERTY(bool isReviewing READ isReviewing NOTIFY reviewed FINAL)
    Q_PROPERTY(QList<qreal> chances READ chances NOTIFY reviewed FINAL)
    Q_PROPERTY(QList<int> turningPoints READ turningPoints NOTIFY reviewed FINAL)

public:
    enum Role { NameRole = Qt::UserRole, IsBlackRole, IsMistakeRole };

    void review(const GameRecord& game);
    void stop() { m_job.cancel(); }

    const GameRecord& game() const { return m_game; }
    bool isReviewing() const { return m_unreviewed > 0; }
    /// Returns the review of the position after this many moves, or null if it has none yet.
    const PositionReview* reviewAfter(int moves) const
    {
        return moves >= m_unreviewed ? &m_reviews.at(moves) : nullptr;
    }
    /// Returns what was wrong with the move that has this number, counted from 1.
    std::optional<Mistake> mistakeAt(int number) const;
    /// Returns Black's chance in each position, or -1 where it is not known yet.
    QList<qreal> chances() const;
    /// Lists the numbers of the moves that were mistakes.
    QList<int> turningPoints() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void reviewed();

private:
    void reviewNext();

    GameRecord m_game;
    std::vector<PositionReview> m_reviews{1};
    int m_unreviewed = 0;       // This many positions at the beginning have no review yet.
    BestMoveFinder m_finder{1}; // Only m_job uses this, so it is declared before m_job.
    LatestJobRunner m_job;
};

} // namespace baibian::gomoku
