#pragma once

#include "model/chips/chips_session.h"
#include "model/chips/solution_store.h"

namespace baibian::chips {

/// The solutions that the player has found of the level that has just been solved.
class FoundSolutionsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList solutions MEMBER m_solutions NOTIFY solutionsChanged FINAL)

public:
    FoundSolutionsModel(const ChipsSession& session, SolutionStore& store);

    /// Returns a sentence on how many solutions the player has found, or an empty string unless the
    /// level is solved.
    QString remark() const;
    /// Returns how many solutions of the solved level the player has found, or 0 if it is unsolved.
    int count() const { return static_cast<int>(m_solutions.size()); }
    void followPosition();

signals:
    void changed();
    void solutionsChanged();

private:
    bool isSolved() const;
    void setSolutions(const QVariantList& solutions);

    const ChipsSession& m_session;
    SolutionStore& m_store;
    QVariantList m_solutions;
    std::optional<std::uint64_t> m_total;
    LatestJobRunner m_counting;
};

} // namespace baibian::chips
