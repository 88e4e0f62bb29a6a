#include "model/chips/levels/level_path_model.h"

#include <QPoint>

#include <algorithm>

namespace baibian::chips {

LevelPathModel::LevelPathModel(LevelListModel& levels) : m_levels(levels)
{
    connect(&levels, &QAbstractItemModel::modelAboutToBeReset, this, [this] { beginResetModel(); });
    connect(&levels, &QAbstractItemModel::modelReset, this, [this] {
        findWorlds();
        endResetModel();
    });
    connect(&levels, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last, QList<int> roles) {
                if (roles.contains(LevelListModel::SolvedRole))
                    roles += {DoneToPreviousRole, DoneToNextRole, WorldRole};
                // Whole lines are reported, since a line may run backwards.
                const int firstLine = std::max(0, stopOf(first.row()) - 1) / m_columns;
                const int lastLine = stopOf(last.row()) / m_columns;
                emit dataChanged(index(firstLine * m_columns),
                                 index((lastLine + 1) * m_columns - 1), roles);
            });
}

void LevelPathModel::setColumns(int columns)
{
    if (columns == m_columns || columns < 1)
        return;
    beginResetModel();
    m_columns = columns;
    endResetModel();
    emit columnsChanged();
}

int LevelPathModel::startingRow() const
{
    int level = m_levels.openLevel();
    for (int each = 0; level < 0 && each < m_levels.rowCount(); ++each)
        level = m_levels.isSolved(each) ? -1 : each;
    return mirrorOddLines(stopOf(std::max(0, level)));
}

int LevelPathModel::rowAfterMoving(int row, int rows) const
{
    const int target = row + rows;
    // At the end of a line, Left and Right follow the path into the next line.
    if (m_isPath && std::abs(rows) == 1 && m_columns > 1
        && (target < 0 || target / m_columns != row / m_columns)) {
        const bool isForwards = (rows > 0) == (row / m_columns % 2 == 0);
        return mirrorOddLines(
            std::clamp(mirrorOddLines(row) + (isForwards ? 1 : -1), 0, stopCount() - 1));
    }
    return mirrorOddLines(std::min(target < 0 ? 0 : mirrorOddLines(target), stopCount() - 1));
}

void LevelPathModel::choose(int row)
{
    const int stop = mirrorOddLines(row);
    if (row < 0 || stop >= stopCount())
        return;
    int level = levelAt(stop);
    while (isHeader(stop) && level + 1 < worldEnd(stop) && m_levels.isSolved(level))
        ++level;
    m_levels.choose(level);
}

int LevelPathModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : (stopCount() + m_columns - 1) / m_columns * m_columns;
}

QVariant LevelPathModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const int stop = mirrorOddLines(index.row());
    switch (role) {
    case KindRole:
        if (stop >= stopCount())
            return Empty;
        return isHeader(stop) ? WorldHeader : LevelStop;
    case LevelRole:
        return levelAt(stop);
    case ToPreviousRole:
        return directionOf(stop, stop - 1);
    case ToNextRole:
        return directionOf(stop, stop + 1);
    case DoneToPreviousRole:
        return isDone(stop - 1);
    case DoneToNextRole:
        return isDone(stop);
    case WorldRole:
        return worldAt(stop);
    default:
        return m_levels.index(levelAt(stop)).data(role);
    }
}

QHash<int, QByteArray> LevelPathModel::roleNames() const
{
    QHash<int, QByteArray> names = m_levels.roleNames();
    names.insert({{KindRole, "kind"},
                  {LevelRole, "level"},
                  {ToPreviousRole, "toPrevious"},
                  {ToNextRole, "toNext"},
                  {DoneToPreviousRole, "doneToPrevious"},
                  {DoneToNextRole, "doneToNext"},
                  {WorldRole, "world"}});
    return names;
}

void LevelPathModel::findWorlds()
{
    m_isPath = !PackLibrary::isGenerated(m_levels.packId());
    m_worldStarts.clear();
    m_headerStops.clear();
    const std::vector<Level>& levels = m_levels.shownPack()->pack.levels;
    for (int level = 0; level < std::ssize(levels); ++level) {
        if (!levels[level].details.world.isEmpty()) {
            m_headerStops.push_back(level + static_cast<int>(m_worldStarts.size()));
            m_worldStarts.push_back(level);
        }
    }
}

int LevelPathModel::mirrorOddLines(int number) const
{
    const int line = number / m_columns;
    const bool runsBackwards = m_isPath && line % 2 == 1;
    return runsBackwards ? (line + 1) * m_columns - 1 - number % m_columns : number;
}

int LevelPathModel::stopOf(int level) const
{
    return level
           + static_cast<int>(std::ranges::upper_bound(m_worldStarts, level)
                              - m_worldStarts.begin());
}

int LevelPathModel::headersUpTo(int stop) const
{
    return static_cast<int>(std::ranges::upper_bound(m_headerStops, stop) - m_headerStops.begin());
}

int LevelPathModel::levelAt(int stop) const
{
    return std::min(stop - headersUpTo(stop - 1), m_levels.rowCount() - 1);
}

int LevelPathModel::worldEnd(int header) const
{
    const int nextWorld = headersUpTo(header);
    return nextWorld < std::ssize(m_worldStarts) ? m_worldStarts[nextWorld] : m_levels.rowCount();
}

bool LevelPathModel::isDone(int stop) const
{
    // A header is done when the stop before it is, and the very first header always is.
    if (stop >= 0 && isHeader(stop))
        return stop == 0 || isDone(stop - 1);
    return stop >= 0 && m_levels.isSolved(levelAt(stop));
}

QPoint LevelPathModel::directionOf(int from, int to) const
{
    if (!m_isPath || to < 0 || std::max(from, to) >= stopCount())
        return {};
    const auto placeOf = [this](int stop) {
        return QPoint(mirrorOddLines(stop) % m_columns, stop / m_columns);
    };
    return placeOf(to) - placeOf(from);
}

QVariantMap LevelPathModel::worldAt(int stop) const
{
    const int first = levelAt(stop);
    const int end = isHeader(stop) ? worldEnd(stop) : first;
    int solved = 0;
    for (int level = first; level < end; ++level)
        solved += m_levels.isSolved(level) ? 1 : 0;
    return {{"number", headersUpTo(stop)},
            {"name", m_levels.shownPack()->pack.levels[first].details.world.text()},
            {"solved", solved},
            {"levels", end - first}};
}

} // namespace baibian::chips
