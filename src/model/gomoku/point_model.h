#pragma once

#include "model/core/diffing_list_model.h"
#include "paint/gomoku/diagram.h"

#include <QSortFilterProxyModel>

namespace baibian::gomoku {

/// The crossings of a gomoku board, with one row for each in reading order.
class PointModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int side READ side NOTIFY changed FINAL)
    Q_PROPERTY(QVariant diagram READ diagramAsVariant NOTIFY changed FINAL)

    Q_PROPERTY(QAbstractItemModel* usedPoints READ usedPoints CONSTANT FINAL)

public:
    enum Role {
        PointRole = Qt::UserRole,
        CellRole,
        IsBlankRole,
        HasStoneRole,
        /// This is the point's name, and what lies on it, for a screen reader.
        DescriptionRole,
    };

    PointModel();

    void show(const Diagram& diagram);
    const Diagram& diagram() const { return m_diagram; }
    int side() const { return m_diagram.side; }
    /// Returns only the crossings that have a stone, a marker or a label.
    QAbstractItemModel* usedPoints() { return &m_usedPoints; }
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    QVariant diagramAsVariant() const { return QVariant::fromValue(m_diagram); }
    Row changingRoles(int row) const override;

    Diagram m_diagram;
    QSortFilterProxyModel m_usedPoints;
};

} // namespace baibian::gomoku
