#include "model/chips/editor/grid_edit_model.h"
#include "engine/chips/grid_placement.h"
#include "paint/chips/board_picture.h"

#include <QRect>

#include <array>

namespace baibian::chips {
namespace {

constexpr std::array cellTypeOfPaint{CellType::Fixed, CellType::Open, CellType::Absent};

} // namespace

GridEditModel::GridEditModel(PackDocument& document, const LevelChecker& checker)
    : m_document(document), m_checker(checker)
{
    // The checker reports every change of the board, after dropping the fix for the previous one.
    connect(&checker, &LevelChecker::changed, this, &GridEditModel::follow);
}

QVariant GridEditModel::draft() const
{
    return QVariant::fromValue(std::make_shared<const BoardDraft>(m_document.draft().boardDraft));
}

void GridEditModel::resize(int columns, int rows)
{
    if (grid() != nullptr)
        m_document.setBoardDraft(grid()->resized(columns, rows));
}

void GridEditModel::beginStroke(int column, int row, bool opens)
{
    if (grid() == nullptr)
        return;
    if (m_brush == Given) {
        toggleGivenChipAt({row, column});
        return;
    }
    const CellType cellType = cellTypeOfPaint.at(m_brush);
    const bool isOnBoard = QRect({}, m_size).contains(column, row);
    m_strokeType = opens || (isOnBoard && grid()->board.at({row, column}) == cellType)
                       ? CellType::Open
                       : cellType;
    m_strokeEnd = {column, row};
    m_document.endGesture();
    strokeTo(column, row);
}

void GridEditModel::strokeTo(int column, int row)
{
    if (grid() == nullptr || m_brush == Given)
        return;
    GridDraft boardDraft = *grid();
    const QPoint start = std::exchange(m_strokeEnd, {column, row});
    const QPoint way = m_strokeEnd - start;
    const int steps = std::max({1, std::abs(way.x()), std::abs(way.y())});
    for (int step = 0; step <= steps; ++step) {
        if (const QPoint at = start + way * (1.0 * step / steps); QRect({}, m_size).contains(at))
            boardDraft.board.set({at.y(), at.x()}, m_strokeType);
    }
    m_document.extendBoardDraft(grid()->withBoard(boardDraft.board));
}

void GridEditModel::shift(int columns, int rows)
{
    if (grid() == nullptr)
        return;
    GridDraft boardDraft = *grid();
    for (int index = 0; index < rowCount(); ++index) {
        const Cell from = cellOf(index);
        boardDraft.board.set({(from.row + rows + m_size.height()) % m_size.height(),
                              (from.column + columns + m_size.width()) % m_size.width()},
                             grid()->board.at(from));
    }
    for (ChipOnCells& given : boardDraft.givens) {
        for (Cell& cell : given.cells) {
            cell = cell + Cell{rows, columns};
            // Cells wrap around the edge, but a chip cannot.
            if (!QRect({}, m_size).contains(cell.column, cell.row))
                return;
        }
    }
    m_document.setBoardDraft(boardDraft.withBoard(boardDraft.board));
}

QHash<int, QByteArray> GridEditModel::roleNames() const
{
    return {{PlaceRole, "place"},
            {PaintRole, "paint"},
            {WouldChangeRole, "wouldChange"},
            {NameRole, "name"}};
}

void GridEditModel::toggleGivenChipAt(Cell cell)
{
    GridDraft boardDraft = *grid();
    const auto covers = [&](const std::vector<Cell>& cells) {
        return std::ranges::binary_search(cells, cell);
    };
    const auto takenBack = std::erase_if(
        boardDraft.givens, [&](const ChipOnCells& given) { return covers(given.cells); });
    const std::optional<Puzzle>& puzzle = m_document.draft().puzzle;
    if (takenBack == 0 && puzzle && puzzle->chipCount() > 1) {
        for (const auto& [chip, pose] : m_checker.solution()) {
            if (const std::vector<Cell> cells = cellsUnder(puzzle->chip(chip), pose); covers(cells))
                boardDraft.addGivenChip(cells);
        }
    }
    m_document.setBoardDraft(boardDraft);
}

void GridEditModel::follow()
{
    const GivenChips givens = grid() != nullptr ? grid()->givens : GivenChips();
    if (std::exchange(m_shownGivens, givens) != givens || !givens.empty())
        emit givenChipsChanged();
    const QSize size =
        grid() != nullptr ? QSize(grid()->board.width(), grid()->board.height()) : QSize(0, 0);
    if (size == m_size) {
        refresh();
        return;
    }
    m_size = size;
    QList<Row> cells;
    for (int index = 0; index < size.width() * size.height(); ++index)
        cells.append({{PlaceRole, QPointF(cellOf(index).column, cellOf(index).row)}});
    setRows(cells);
    emit changed();
}

GridEditModel::Row GridEditModel::changingRoles(int index) const
{
    const Cell cell = cellOf(index);
    const CellType cellType = grid()->board.at(cell);
    const auto paint = std::ranges::find(cellTypeOfPaint, cellType) - cellTypeOfPaint.begin();
    const std::array words{tr("fixed"), tr("open"), tr("no cell"), tr("given chip")};
    const bool isGiven = std::ranges::any_of(grid()->givens, [&](const ChipOnCells& given) {
        return std::ranges::binary_search(given.cells, cell);
    });
    const std::optional<Board>& nearest = m_checker.nearest();
    return {{PaintRole, static_cast<int>(paint)},
            {WouldChangeRole, nearest && nearest->at(cell) != cellType},
            {NameRole, tr("Row %1, column %2: %3")
                           .arg(cell.row + 1)
                           .arg(cell.column + 1)
                           .arg(words.at(isGiven ? std::ptrdiff_t{Given} : paint))}};
}

} // namespace baibian::chips
