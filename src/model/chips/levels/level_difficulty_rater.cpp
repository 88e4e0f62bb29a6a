#include "model/chips/levels/level_difficulty_rater.h"

#include "engine/chips/difficulty.h"

namespace baibian::chips {

std::optional<Grade> LevelDifficultyRater::difficultyOf(const QString& key, const Puzzle& puzzle)
{
    constexpr std::size_t maxWaiting = 200;
    if (!m_grades.contains(key)) {
        m_grades.insert(key, std::nullopt);
        m_waiting.emplace_back(key, puzzle);
        if (m_waiting.size() > maxWaiting) {
            m_grades.remove(m_waiting.front().first);
            m_waiting.pop_front();
        }
        rateNext();
    }
    return m_grades.value(key);
}

void LevelDifficultyRater::rateNext()
{
    if (m_waiting.empty() || std::exchange(m_isRating, true))
        return;
    const auto rate = [puzzle = m_waiting.back().second](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(std::chrono::seconds(1), stop);
        return chips::difficultyOf(puzzle, budget);
    };
    m_job.start(rate, [this, key = m_waiting.back().first](std::optional<Grade> grade) {
        m_grades.insert(key, grade);
        m_isRating = false;
        rateNext();
        emit rated(key);
    });
    m_waiting.pop_back();
}

} // namespace baibian::chips
