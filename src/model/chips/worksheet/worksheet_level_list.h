#pragma once

#include "files/chips/pack_library.h"
#include "files/core/worker_thread.h"
#include "model/core/notices.h"
#include "paint/chips/worksheet/worksheet_content.h"

#include <QAbstractListModel>

namespace baibian::chips {

/// The levels that have been chosen for the worksheet, in the order in which they are printed.
class WorksheetLevelList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ rowCount NOTIFY changed FINAL)
    Q_PROPERTY(bool hasTangram READ hasTangram NOTIFY changed FINAL)
    Q_PROPERTY(QStringList gradeNames READ gradeNames NOTIFY changed FINAL)

public:
    enum Role { NameRole = Qt::UserRole, PuzzleRole, OriginRole };
    static constexpr int maxChoices = 200;

    explicit WorksheetLevelList(Notices& notices) : m_notices(notices) {}

    const std::vector<WorksheetLevelSource>& choices() const { return m_choices; }
    bool hasTangram() const;
    /// Returns the row of this level, or -1 if it has not been chosen.
    int rowOf(const LevelRef& level) const;
    static QStringList gradeNames();

    /// Replaces the list with this level, or with its whole pack if the level is -1.
    void replaceWith(const LevelRef& level);
    /// Adds those of the pack's levels from `first` to `last` that are not in the list yet.
    void add(const SharedPack& pack, int first, int last);
    /// Adds newly generated levels. `grade` is an index in gradeNames().
    Q_INVOKABLE void addGenerated(int grade, int count);
    Q_INVOKABLE void move(int from, int to);
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void clear();
    /// Replaces each level of a pack that has been edited since with its present version.
    void reloadFrom(const PackLibrary& library);

    bool canUndo() const { return !m_previousChoices.empty() || !m_choices.empty(); }
    /// Swaps the list with the one from before the last change, so a second call swaps them back.
    void undo() { setChoices(std::exchange(m_previousChoices, m_choices)); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    void append(std::vector<WorksheetLevelSource> choices);
    void setChoices(const std::vector<WorksheetLevelSource>& choices);

    void offerUndo(const QString& message);

    Notices& m_notices;
    std::vector<WorksheetLevelSource> m_choices;
    std::vector<WorksheetLevelSource> m_previousChoices;
    WorkerThread m_generator;
};

} // namespace baibian::chips
