#pragma once

#include "model/chips/levels/level_list_model.h"

namespace baibian::chips {

/// Lays the selected pack out as a path that winds through a grid, with one row for each place in
/// the grid. Every other line of the grid runs from right to left.
///
/// A stop on the path is a level, or the header that begins a world. Each row also has the roles of
/// LevelListModel. A generated pack has no order to follow, so it is a plain grid without a path.
class LevelPathModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int columns READ columns WRITE setColumns NOTIFY columnsChanged FINAL)

public:
    enum Role {
        KindRole = LevelListModel::FirstFreeRole,
        LevelRole, ///< This is the level's index in its pack. A header has that of its first level.
        /// These two point to the previous and the next stop, as (1, 0) does to the right. They are
        /// (0, 0) where the path ends.
        ToPreviousRole,
        ToNextRole,
        /// These two tell whether the path to the previous or the next stop is drawn as done. It is
        /// done where it leads away from a solved level.
        DoneToPreviousRole,
        DoneToNextRole,
        WorldRole, ///< This describes a header, as a map of number, name, solved and levels.
    };
    /// The places after the end of the path are Empty.
    enum Kind { Empty, LevelStop, WorldHeader };
    Q_ENUM(Kind)

    explicit LevelPathModel(LevelListModel& levels);

    int columns() const { return m_columns; }
    void setColumns(int columns);
    /// Returns the row of the level being played, or else of the first unsolved one.
    Q_INVOKABLE int startingRow() const;
    /// Returns the row of the stop that lies this many rows away, or of the path's end.
    Q_INVOKABLE int rowAfterMoving(int row, int rows) const;
    /// Opens the level in this row, or the first unsolved level of the world whose header is there.
    Q_INVOKABLE void choose(int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void columnsChanged();

private:
    void findWorlds();
    int stopCount() const { return m_levels.rowCount() + static_cast<int>(m_worldStarts.size()); }
    /// Converts a stop's number along the path to its row, or back, by reversing every other line.
    int mirrorOddLines(int number) const;
    int stopOf(int level) const;
    /// Returns how many headers there are up to this stop, including it.
    int headersUpTo(int stop) const;
    bool isHeader(int stop) const { return headersUpTo(stop) != headersUpTo(stop - 1); }
    int levelAt(int stop) const;
    /// Returns the index after the last level of the world whose header is this stop.
    int worldEnd(int header) const;
    bool isDone(int stop) const;
    QPoint directionOf(int from, int to) const;
    QVariantMap worldAt(int stop) const;

    LevelListModel& m_levels;
    int m_columns = 1;
    bool m_isPath = true;
    std::vector<int> m_worldStarts; // These are the indices of the levels that begin a world.
    std::vector<int> m_headerStops;
};

} // namespace baibian::chips
