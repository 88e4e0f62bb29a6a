#include "model/tictactoe/cell_model.h"

#include <QLineF>

namespace baibian::tictactoe {

CellModel::CellModel(const MatchSession& session, const Guide& guide)
    : m_session(session), m_guide(guide)
{
    connect(&session, &Session::closing, this, [this] { setRows({}); });
    connect(&session, &Session::opened, this, &CellModel::reset);
    connect(&session, &Session::positionChanged, this, &CellModel::followPosition);
    connect(&guide, &Guide::changed, this, &CellModel::refresh);
}

QHash<int, QByteArray> CellModel::roleNames() const
{
    return {{MarkRole, "mark"},
            {LastRole, "last"},
            {WinningRole, "winning"},
            {HintedRole, "hinted"},
            {NoteRole, "note"}};
}

void CellModel::reset()
{
    const Variant& variant = m_session.position().variant();
    m_size = {variant.width, variant.height};
    emit sizeChanged();
    followPosition();
    setRows(QList<Row>(variant.cells()));
}

void CellModel::followPosition()
{
    const Strike strike = m_session.position().strike().value_or(Strike{0, 0});
    m_strikeFrom = middleOf(strike.from);
    m_strikeTo = middleOf(strike.to);
    refresh();
    emit strikeChanged();
}

QPointF CellModel::middleOf(int cell) const
{
    return QPoint(cell % m_size.width(), cell / m_size.width()) + QPointF(0.5, 0.5);
}

RoleTable::Row CellModel::changingRoles(int row) const
{
    const Board& board = m_session.position();
    const auto mark = board.at(row);
    const auto distance = [](QPointF a, QPointF b) { return QLineF(a, b).length(); };
    const bool isOnStrike = isStruck()
                            && qFuzzyCompare(distance(m_strikeFrom, middleOf(row))
                                                 + distance(middleOf(row), m_strikeTo),
                                             distance(m_strikeFrom, m_strikeTo));
    Note note = m_guide.warnsOf(row) ? Danger : NoNote;
    if (const auto value = m_guide.valueOf(row))
        note = std::array{Loses, Draws, Wins}.at(static_cast<std::size_t>(*value));
    return {{MarkRole, mark ? letterOf(*mark) : QString()},
            {LastRole, board.lastMove() == row},
            {WinningRole, isOnStrike},
            {HintedRole, m_guide.pointsAt(row)},
            {NoteRole, static_cast<int>(note)}};
}

} // namespace baibian::tictactoe
