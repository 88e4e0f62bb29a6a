#include "model/chips/board_model.h"

#include "engine/chips/table_layout.h"
#include "files/chips/generated_levels.h"
#include "paint/chips/board_picture.h"
#include "paint/chips/qt_geometry.h"

namespace baibian::chips {

namespace {

QStringList facesOfDieOn(Cell cell)
{
    QStringList faces{nameOf(cell)};
    for (const auto& die : dice()) {
        if (std::ranges::count(die, cell) > 0)
            std::ranges::transform(die, std::back_inserter(faces), qOverload<Cell>(nameOf));
    }
    return faces;
}

} // namespace

void BoardModel::setPuzzle(const Puzzle& puzzle)
{
    beginResetModel();
    m_entries.clear();
    m_rowLabels.clear();
    m_columnLabels.clear();
    m_hasDice = puzzle.fullSet()->name() == "dice" && !puzzle.isMat();
    if (!puzzle.isTangram()) {
        const Board board = GridDraft::of(puzzle).board;
        for (const CellType cellType : {CellType::Open, CellType::Fixed}) {
            for (const Cell cell : board.cellsOf(cellType))
                m_entries.append({cell, cellType, puzzle.board().at(cell) != cellType});
        }
        for (int row = 0; m_hasDice && row < board.height(); ++row)
            m_rowLabels.append(QChar('A' + row));
        for (int column = 0; m_hasDice && column < board.width(); ++column)
            m_columnLabels.append(QString::number(column + 1));
    }
    m_hasGivenChips = !puzzle.givenChips().empty();
    m_rim = toRectF(puzzle.bounds().grown(boardRim));
    m_puzzle = QVariant::fromValue(std::optional(puzzle));
    m_isTangram = puzzle.isTangram();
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
    case GivenRole:
        return entry.isGiven;
    case FacesRole:
        return m_hasDice && entry.cellType == CellType::Fixed ? facesOfDieOn(entry.cell)
                                                              : QStringList();
    default:
        return {};
    }
}

QHash<int, QByteArray> BoardModel::roleNames() const
{
    return {{PlaceRole, "place"}, {FixedRole, "fixed"}, {GivenRole, "given"}, {FacesRole, "faces"}};
}

} // namespace baibian::chips
