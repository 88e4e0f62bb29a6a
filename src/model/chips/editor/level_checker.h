#pragma once

#include "files/chips/timed_search.h"
#include "model/chips/editor/pack_document.h"
#include "model/core/game.h"

namespace baibian::chips {

/// Tells the player whether the edited level is solvable, and finds a fix if it is not.
class LevelChecker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)
    Q_PROPERTY(baibian::Game::Tone tone READ tone NOTIFY changed FINAL)
    Q_PROPERTY(bool isSolvable READ isSolvable NOTIFY changed FINAL)
    Q_PROPERTY(bool hasFix READ hasFix NOTIFY changed FINAL)

public:
    explicit LevelChecker(PackDocument& document);

    QString verdict() const;
    Game::Tone tone() const;
    bool isSolvable() const { return m_document.draft().status == LevelStatus::Solvable; }

    /// Returns the most similar solvable board, once it has been found.
    const std::optional<Board>& nearest() const { return m_nearest; }
    /// Returns a solution of a solvable level, which is empty until it has been found.
    const PlacedChips& solution() const { return m_solution; }
    /// Returns how many solutions a solvable level has, once they have been counted.
    const std::optional<SolutionCount>& solutionCount() const { return m_solutionCount; }
    bool hasFix() const { return m_nearest.has_value(); }
    Q_INVOKABLE void applyFix();

signals:
    void changed();

private:
    void follow();
    void solveAndCount(const Puzzle& puzzle);
    QString whatIsMissing() const;
    QString howSolvable() const;

    PackDocument& m_document;
    std::optional<std::pair<BoardDraft, LevelStatus>> m_seen;
    std::optional<SolutionCount> m_solutionCount;
    PlacedChips m_solution;
    bool m_needsNoGuess = false;
    std::optional<Board> m_nearest;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
