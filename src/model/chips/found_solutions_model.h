#pragma once

#include "files/chips/found_solutions.h"
#include "model/chips/chips_session.h"

namespace baibian::chips {

/// Collects the different solutions that the player has found of each level.
class FoundSolutionsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)

public:
    FoundSolutionsModel(const ChipsSession& session, FileStore& store);

    /// Returns a sentence on how many solutions the player has found, or an empty string unless the
    /// level is solved.
    QString remark() const;
    /// Returns how many solutions of the solved level the player has found, or 0 if it is unsolved.
    int count() const { return m_found; }
    void followPosition();

signals:
    void changed();

private:
    /// Stores the solution if it is new, and returns how many the player has found.
    int add(const Position& solved, FoundSolutions known);

    const ChipsSession& m_session;
    FileStore& m_store;
    int m_ticket = 0;
    int m_found = 0;
    std::optional<std::uint64_t> m_total;
    LatestJobRunner m_counting;
};

} // namespace baibian::chips
