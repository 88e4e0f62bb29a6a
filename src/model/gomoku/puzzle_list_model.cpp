#include "model/gomoku/puzzle_list_model.h"

#include "files/gomoku/gomoku_text.h"
#include "paint/gomoku/diagram.h"

namespace baibian::gomoku {

bool PuzzleListModel::isSolved(int row) const
{
    const QString& key = WinPuzzle::all().at(row).key;
    return m_session.records().best(key, false) || m_session.records().best(key, true);
}

int PuzzleListModel::solvedCount() const
{
    int count = 0;
    for (int row = 0; row < rowCount(); ++row)
        count += isSolved(row) ? 1 : 0;
    return count;
}

void PuzzleListModel::refresh()
{
    emit dataChanged(index(0), index(rowCount() - 1), {SolvedRole, HasStarRole});
    emit changed();
}

int PuzzleListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(WinPuzzle::all().size());
}

QVariant PuzzleListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const WinPuzzle& puzzle = WinPuzzle::all()[index.row()];
    switch (role) {
    case TitleRole:
        return titleOf(puzzle);
    case RuleRole:
        return GomokuText::ruleName(puzzle.board.variant().rule);
    case DiagramRole:
        return QVariant::fromValue(Diagram::of(puzzle.board));
    case SolvedRole:
        return isSolved(index.row());
    case HasStarRole:
        return m_session.records().best(puzzle.key, false).has_value();
    default:
        return {};
    }
}

QHash<int, QByteArray> PuzzleListModel::roleNames() const
{
    return {{TitleRole, "title"},
            {RuleRole, "rule"},
            {DiagramRole, "diagram"},
            {SolvedRole, "solved"},
            {HasStarRole, "hasStar"}};
}

} // namespace baibian::gomoku
