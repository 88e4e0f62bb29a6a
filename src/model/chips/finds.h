#pragma once

#include "files/chips/found_solutions.h"
#include "model/chips/chips_session.h"

namespace baibian::chips {

/// Collects the different solutions that the player has found of each level.
class Finds : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)

public:
    Finds(const ChipsSession& session, Store& store);

    /// About a level that has just been solved; otherwise empty.
    QString remark() const;

signals:
    void changed();

private:
    void followPosition();
    /// Returns how many there are now.
    int add(const Position& solved, FoundSolutions known);

    const ChipsSession& m_session;
    Store& m_store;
    int m_ticket = 0;
    int m_found = 0;
    std::optional<std::uint64_t> m_total;
    LatestJob m_counting;
};

} // namespace baibian::chips
