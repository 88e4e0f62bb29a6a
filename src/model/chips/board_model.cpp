#include "model/chips/board_model.h"

#include "engine/chips/table_layout.h"
#include "files/chips/generated_levels.h"
#include "paint/chips/board_picture.h"
#include "paint/chips/qt_geometry.h"

namespace baibian::chips {

void BoardModel::setPuzzle(const Puzzle& puzzle)
{
    beginResetModel();
    m_entries.clear();
    for (const CellType cellType : {CellType::Open, CellType::Fixed}) {
        for (const Cell cell :
             puzzle.isTangram() ? std::vector<Cell>() : puzzle.board().cellsOf(cellType))
            m_entries.append({cell, cellType});
    }
    m_rim = toRectF(puzzle.bounds().grown(boardRim));
    m_puzzle = QVariant::fromValue(std::optional(puzzle));
    m_isTangram = puzzle.isTangram();
    m_hasDice = puzzle.chipSet().name() == "dice";
    m_turnDegrees = Pose{.angle = puzzle.turnStep()}.degrees();
    endResetModel();
    emit puzzleChanged();
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case PlaceRole:
        return QPointF(entry.cell.column, entry.cell.row);
    case FixedRole:
        return entry.cellType == CellType::Fixed;
    case FaceRole:
        return m_hasDice && entry.cellType == CellType::Fixed ? faceOf(entry.cell) : QString();
    default:
        return {};
    }
}

QHash<int, QByteArray> BoardModel::roleNames() const
{
    return {{PlaceRole, "place"}, {FixedRole, "fixed"}, {FaceRole, "face"}};
}

} // namespace baibian::chips
