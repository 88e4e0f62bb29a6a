#include "model/gomoku/point_model.h"

#include "files/gomoku/gomoku_text.h"

namespace baibian::gomoku {

bool NonBlankPointFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const
{
    return !sourceModel()->index(row, 0).data(PointModel::IsBlankRole).toBool();
}

PointModel::PointModel()
{
    m_nonBlankPoints.setSourceModel(this);
    m_nonBlankPoints.setFilterRole(IsBlankRole);
}

void PointModel::show(const Diagram& diagram)
{
    const bool isResized = rowCount() != std::ssize(diagram.points);
    if (isResized)
        clear();
    m_diagram = diagram;
    emit changed();
    if (isResized)
        setRows(QList<Row>(std::ssize(diagram.points)));
    refresh();
}

QHash<int, QByteArray> PointModel::roleNames() const
{
    return {{PointRole, "point"},       {CellRole, "cell"},
            {IsBlankRole, "isBlank"},   {HasMarkerRole, "hasMarker"},
            {HasStoneRole, "hasStone"}, {DescriptionRole, "description"}};
}

DiffingListModel::Row PointModel::changingRoles(int row) const
{
    const DiagramPoint& point = m_diagram.points[row];
    const bool hasStone = point.stone && !point.isGhost;
    QStringList words{QString::fromStdString(pointName(row, side()))};
    if (hasStone)
        words << GomokuText::colorName(point.stone.value_or(Mark::X));
    if (point.marker == DiagramPoint::Marker::Forbidden)
        words << tr("Forbidden");
    return {{PointRole, QVariant::fromValue(point)},
            {CellRole, row},
            {IsBlankRole, point == DiagramPoint()},
            {HasMarkerRole, point.marker != DiagramPoint::Marker::None},
            {HasStoneRole, hasStone},
            {DescriptionRole, words.join(' ')}};
}

} // namespace baibian::gomoku
