#include "files/gomoku/record_builder.h"

namespace baibian::gomoku {

RecordBuilder::RecordBuilder(int side, Rule rule, int line)
{
    if (side < smallestSide || side > maxSide)
        fail(tr("the board must be square, with %1 to %2 lines").arg(smallestSide).arg(maxSide),
             line);
    else
        m_record.start = m_board = Board(gomokuVariant(side, rule));
}

std::optional<Rule> RecordBuilder::ruleNamed(const QString& name)
{
    const QString word = name.trimmed().toLower();
    if (word == u"0" || word.startsWith(u"freestyle") || word == u"gomoku")
        return Rule::Freestyle;
    if (word == u"1" || word.startsWith(u"standard"))
        return Rule::Standard;
    return word == u"4" || word.startsWith(u"renju") ? std::optional(Rule::Renju) : std::nullopt;
}

void RecordBuilder::setUp(QPoint point, Mark mark, int line)
{
    if (!m_record.moves.empty())
        fail(tr("stones are set up after the first move"), line);
    if (const auto cell = freeCellAt(point, tr("a set-up stone"), line)) {
        m_board.put(*cell, mark);
        m_board.setTurn(m_board.markCount() % 2 == 0 ? Mark::X : Mark::O);
        m_record.start = m_board;
    }
}

void RecordBuilder::setTurn(Mark mark)
{
    if (m_record.moves.empty()) {
        m_board.setTurn(mark);
        m_record.start.setTurn(mark);
    }
}

void RecordBuilder::play(QPoint point, int line, std::optional<Mark> mover)
{
    const QString subject = tr("move %1").arg(m_record.moves.size() + 1);
    if (mover)
        setTurn(*mover);
    if (m_board.winner())
        fail(tr("%1 comes after five in a row").arg(subject), line);
    else if (mover && mover != m_board.turn())
        fail(tr("%1 has the same colour as the one before").arg(subject), line);

    if (const auto cell = freeCellAt(point, subject, line)) {
        m_board.playUnchecked(*cell);
        m_record.moves.push_back(*cell);
    }
}

void RecordBuilder::fail(const QString& cause, int line)
{
    if (!m_error)
        m_error = {cause, line};
}

Result<GameRecord, InputError> RecordBuilder::result() const
{
    if (m_error)
        return *m_error;
    return m_record;
}

std::optional<int> RecordBuilder::freeCellAt(QPoint point, const QString& subject, int line)
{
    const int side = m_record.side();
    if (!m_board.variant().contains(point.x(), point.y()))
        fail(tr("%1 is outside the %2×%2 board").arg(subject).arg(side), line);
    if (hasFailed())
        return std::nullopt;
    const int cell = point.y() * side + point.x();
    if (m_board.isFree(cell))
        return cell;
    fail(tr("%1 is on %2, which is taken")
             .arg(subject, QString::fromStdString(pointName(cell, side))),
         line);
    return std::nullopt;
}

} // namespace baibian::gomoku
