#pragma once

#include "engine/chips/generator.h"
#include "files/core/worker_thread.h"

#include <QHash>

namespace baibian::chips {

/// Rates levels in the background, when their cards first ask for it.
class LevelDifficultyRater : public QObject {
    Q_OBJECT

public:
    /// Returns the level's difficulty. It is empty until rated() has been emitted for this key, and
    /// stays so for a board that is too big to rate.
    std::optional<Grade> difficultyOf(const QString& key, const Puzzle& puzzle);

signals:
    void rated(const QString& key);

private:
    void rateNext();

    QHash<QString, std::optional<Grade>> m_grades;
    // The level that asked last is rated first, because earlier ones may have scrolled away.
    std::deque<std::pair<QString, Puzzle>> m_waiting;
    bool m_isRating = false;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
