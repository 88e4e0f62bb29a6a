#include "model/gomoku/move_review_model.h"

namespace baibian::gomoku {

void MoveReviewModel::review(const GameRecord& game)
{
    beginResetModel();
    m_game = game;
    m_reviews.assign(game.moves.size() + 1, {});
    m_unreviewed = static_cast<int>(m_reviews.size());
    endResetModel();
    reviewNext();
    emit reviewed();
}

std::optional<Mistake> MoveReviewModel::mistakeAt(int number) const
{
    if (number <= m_unreviewed || number > rowCount())
        return std::nullopt;
    return mistakeBetween(m_reviews[number - 1], m_reviews[number], m_game.moves[number - 1]);
}

QList<qreal> MoveReviewModel::chances() const
{
    QList<qreal> list(std::ssize(m_reviews), -1);
    for (int moves = m_unreviewed; moves < list.size(); ++moves)
        list[moves] = chanceToWin(m_game.moverOf(moves) == Mark::X ? m_reviews[moves].score
                                                                   : -m_reviews[moves].score);
    return list;
}

QList<int> MoveReviewModel::turningPoints() const
{
    QList<int> numbers;
    for (int number = 1; number <= rowCount(); ++number) {
        if (mistakeAt(number))
            numbers.append(number);
    }
    return numbers;
}

int MoveReviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_game.moves.size());
}

QVariant MoveReviewModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    switch (role) {
    case NameRole:
        return QString::fromStdString(pointName(m_game.moves[index.row()], m_game.side()));
    case IsBlackRole:
        return m_game.moverOf(index.row()) == Mark::X;
    case IsMistakeRole:
        return mistakeAt(index.row() + 1).has_value();
    default:
        return {};
    }
}

QHash<int, QByteArray> MoveReviewModel::roleNames() const
{
    return {{NameRole, "name"}, {IsBlackRole, "isBlack"}, {IsMistakeRole, "isMistake"}};
}

void MoveReviewModel::reviewNext()
{
    const int moves = m_unreviewed - 1;
    const auto next = moves < rowCount() ? std::optional(m_reviews[moves + 1]) : std::nullopt;
    const auto job = [this, moves, next, game = m_game](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(reviewTimePerPosition, stop);
        return reviewPosition(game, moves, next ? &*next : nullptr, m_finder, budget);
    };
    m_job.start(job, [this, moves](const PositionReview& review) {
        m_reviews[moves] = review;
        m_unreviewed = moves;
        if (isReviewing())
            reviewNext();
        if (moves < rowCount())
            emit dataChanged(index(moves), index(moves), {IsMistakeRole});
        emit reviewed();
    });
}

} // namespace baibian::gomoku
