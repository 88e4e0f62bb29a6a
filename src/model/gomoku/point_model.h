#pragma once

#include "model/core/diffing_list_model.h"
#include "paint/gomoku/diagram.h"

#include <QSortFilterProxyModel>

namespace baibian::gomoku {

/// Keeps only those crossings of a PointModel that have a stone, a marker or a label.
class NonBlankPointFilter : public QSortFilterProxyModel {
protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
};

/// The crossings of a gomoku board, with one row for each in reading order.
class PointModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int side READ side NOTIFY changed FINAL)
    Q_PROPERTY(QVariant diagram READ diagramAsVariant NOTIFY changed FINAL)

    Q_PROPERTY(QAbstractItemModel* nonBlankPoints READ nonBlankPoints CONSTANT FINAL)

public:
    enum Role {
        PointRole = Qt::UserRole,
        CellRole,
        IsBlankRole,
        /// This role comes before HasStoneRole, so that it is up to date when a stone appears.
        HasMarkerRole,
        HasStoneRole,
        /// This is the point's name, and what lies on it, for a screen reader.
        DescriptionRole,
    };

    PointModel();

    void show(const Diagram& diagram);
    const Diagram& diagram() const { return m_diagram; }
    int side() const { return m_diagram.side; }
    QAbstractItemModel* nonBlankPoints() { return &m_nonBlankPoints; }
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    QVariant diagramAsVariant() const { return QVariant::fromValue(m_diagram); }
    Row changingRoles(int row) const override;

    Diagram m_diagram;
    NonBlankPointFilter m_nonBlankPoints;
};

} // namespace baibian::gomoku
