#pragma once

#include <QAbstractItemModel>

namespace baibian {

/// A copy of a model's data that is updated only by the model's signals, as a view is. Unlike
/// QAbstractItemModelTester, it notices a missing dataChanged().
class ModelMirror : public QObject {
public:
    explicit ModelMirror(const QAbstractItemModel& model) : m_model(model)
    {
        const auto readAll = [this] { m_rows = everything(); };
        readAll();
        connect(&model, &QAbstractItemModel::modelReset, this, readAll);
        connect(&model, &QAbstractItemModel::dataChanged, this,
                [this](const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
                    for (int row = first.row(); row <= last.row(); ++row) {
                        for (const int role : roles)
                            m_rows[row][role] = m_model.index(row, 0).data(role);
                    }
                });
    }

    bool isUpToDate() const { return m_rows == everything(); }

private:
    QList<QMap<int, QVariant>> everything() const
    {
        QList<QMap<int, QVariant>> rows(m_model.rowCount());
        const QList<int> roles = m_model.roleNames().keys();
        for (int row = 0; row < rows.size(); ++row) {
            for (const int role : roles)
                rows[row][role] = m_model.index(row, 0).data(role);
        }
        return rows;
    }

    const QAbstractItemModel& m_model;
    QList<QMap<int, QVariant>> m_rows;
};

} // namespace baibian
