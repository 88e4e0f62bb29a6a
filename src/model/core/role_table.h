#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// A list model for the pieces on a board. A subclass only says what each row looks like now, and
/// this works out which roles of which rows to announce.
class RoleTable : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    using Row = QMap<int, QVariant>; ///< By role.

    virtual Row changingRoles(int row) const = 0;
    /// Resets the model, given the roles that never change.
    void setRows(QList<Row> rows);
    /// Announces what has changed, in the order of the roles.
    void refresh();

private:
    QList<Row> m_rows;
};

} // namespace baibian
