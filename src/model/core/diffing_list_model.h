#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// A list model that works out its own change signals. A subclass only reports each row's current
/// values, and refresh() compares them with the previous ones.
class DiffingListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// Removes all rows, so that nothing reads them while another puzzle is being opened.
    void clear() { setRows({}); }
    /// Reads changingRoles() again for every row, and emits dataChanged() for what differs.
    void refresh();

protected:
    /// A row lists its roles, each with its value. A vector is cheaper than a QMap for the
    /// hundreds of rows that are made and compared on every move.
    using Row = std::vector<std::pair<int, QVariant>>;

    /// Returns the value of a role, or an invalid QVariant if the row lacks it.
    static QVariant valueOf(const Row& row, int role);

    virtual Row changingRoles(int row) const = 0;
    /// Resets the model. `rows` holds the values that never change, and changingRoles() adds the
    /// rest.
    void setRows(QList<Row> rows);

private:
    /// Stores the values in the row, and returns the roles whose value has changed, in rising
    /// order.
    static QList<int> updateRow(Row& row, const Row& values);

    QList<Row> m_rows;
};

} // namespace baibian
