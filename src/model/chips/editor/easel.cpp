#include "model/chips/editor/easel.h"

#include <QRect>

#include <array>

namespace baibian::chips {
namespace {

constexpr std::array groundOfPaint{Ground::Fixed, Ground::Open, Ground::Absent};

} // namespace

Easel::Easel(Workbook& workbook, const Inspector& inspector)
    : m_workbook(workbook), m_inspector(inspector)
{
    // It hears of every change of the sketch, and has dropped its old advice by then.
    connect(&inspector, &Inspector::changed, this, &Easel::follow);
}

void Easel::resize(int columns, int rows)
{
    if (grid() != nullptr)
        m_workbook.setSketch(grid()->resized(columns, rows));
}

void Easel::beginStroke(int column, int row, bool opens)
{
    if (grid() == nullptr)
        return;
    const Ground ground = groundOfPaint.at(m_brush);
    const bool isOnBoard = QRect({}, m_size).contains(column, row);
    m_strokeGround =
        opens || (isOnBoard && grid()->board.at({row, column}) == ground) ? Ground::Open : ground;
    m_strokeEnd = {column, row};
    m_workbook.endGesture();
    strokeTo(column, row);
}

void Easel::strokeTo(int column, int row)
{
    if (grid() == nullptr)
        return;
    GridSketch sketch = *grid();
    const QPoint start = std::exchange(m_strokeEnd, {column, row});
    const QPoint way = m_strokeEnd - start;
    const int steps = std::max({1, std::abs(way.x()), std::abs(way.y())});
    for (int step = 0; step <= steps; ++step) {
        if (const QPoint at = start + way * (1.0 * step / steps); QRect({}, m_size).contains(at))
            sketch.board.set({at.y(), at.x()}, m_strokeGround);
    }
    m_workbook.extendSketch(sketch);
}

void Easel::shift(int columns, int rows)
{
    if (grid() == nullptr)
        return;
    GridSketch sketch = *grid();
    for (int index = 0; index < rowCount(); ++index) {
        const Cell from = cellOf(index);
        sketch.board.set({(from.row + rows + m_size.height()) % m_size.height(),
                          (from.column + columns + m_size.width()) % m_size.width()},
                         grid()->board.at(from));
    }
    m_workbook.setSketch(sketch);
}

QHash<int, QByteArray> Easel::roleNames() const
{
    return {{PlaceRole, "place"},
            {PaintRole, "paint"},
            {WouldChangeRole, "wouldChange"},
            {NameRole, "name"}};
}

void Easel::follow()
{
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

Easel::Row Easel::changingRoles(int index) const
{
    const Cell cell = cellOf(index);
    const Ground ground = grid()->board.at(cell);
    const auto paint = std::ranges::find(groundOfPaint, ground) - groundOfPaint.begin();
    const std::array words{tr("fixed"), tr("open"), tr("no cell")};
    const std::optional<Board>& nearest = m_inspector.nearest();
    return {
        {PaintRole, static_cast<int>(paint)},
        {WouldChangeRole, nearest && nearest->at(cell) != ground},
        {NameRole,
         tr("Row %1, column %2: %3").arg(cell.row + 1).arg(cell.column + 1).arg(words.at(paint))}};
}

} // namespace baibian::chips
