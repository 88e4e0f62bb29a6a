#include "model/tictactoe/cell_model.h"

#include <QLineF>

namespace baibian::tictactoe {

CellModel::CellModel(const MatchSession& session, const CellHintPresenter& hints)
    : m_session(session), m_hints(hints)
{
    connect(&hints, &CellHintPresenter::changed, this, &CellModel::refresh);
}

QHash<int, QByteArray> CellModel::roleNames() const
{
    return {{MarkRole, "mark"},
            {LastRole, "last"},
            {WinningRole, "winning"},
            {HintedRole, "hinted"},
            {NoteRole, "note"}};
}

void CellModel::handleEvent(const GameEvent& event)
{
    if (!event.changesPosition())
        return;
    const BoardVariant& variant = m_session.position().variant();
    if (event.kind == GameEvent::Opened) {
        m_size = {variant.width, variant.height};
        emit sizeChanged();
    }
    const WinningLine winningLine = m_session.position().winningLine().value_or(WinningLine{0, 0});
    m_lineFrom = middleOf(winningLine.from);
    m_lineTo = middleOf(winningLine.to);
    if (event.kind == GameEvent::Opened)
        setRows(QList<Row>(variant.cells()));
    refresh();
    emit winningLineChanged();
}

QPointF CellModel::middleOf(int cell) const
{
    return QPoint(cell % m_size.width(), cell / m_size.width()) + QPointF(0.5, 0.5);
}

DiffingListModel::Row CellModel::changingRoles(int row) const
{
    const Board& board = m_session.position();
    const auto mark = board.at(row);
    const auto distance = [](QPointF a, QPointF b) { return QLineF(a, b).length(); };
    const bool isOnLine =
        hasWinningLine()
        && qFuzzyCompare(distance(m_lineFrom, middleOf(row)) + distance(middleOf(row), m_lineTo),
                         distance(m_lineFrom, m_lineTo));
    Note note = m_hints.warnsOf(row) ? Danger : NoNote;
    if (const auto value = m_hints.valueOf(row))
        note = std::array{Loses, Draws, Wins}.at(static_cast<std::size_t>(*value));
    return {{MarkRole, mark ? letterOf(*mark) : QString()},
            {LastRole, board.lastMove() == row},
            {WinningRole, isOnLine},
            {HintedRole, m_hints.highlightsCell(row)},
            {NoteRole, static_cast<int>(note)}};
}

} // namespace baibian::tictactoe
