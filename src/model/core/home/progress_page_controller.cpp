#include "model/core/home/progress_page_controller.h"

namespace baibian {

void ProgressPageController::collect(const QList<Game*>& games)
{
    m_all = {};
    m_isReady = false;
    emit changed();
    const int request = ++m_request;
    const auto byGame = std::make_shared<QMap<qsizetype, GameProgress>>();
    for (qsizetype index = 0; index < games.size(); ++index) {
        games[index]->reportProgress([=, this](const GameProgress& progress) {
            byGame->insert(index, progress);
            if (request == m_request && byGame->size() == games.size())
                join(*byGame);
        });
    }
}

int ProgressPageController::earnedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_all.badges, &BadgeProgress::isEarned));
}

void ProgressPageController::join(const QMap<qsizetype, GameProgress>& byGame)
{
    for (const GameProgress& progress : byGame) {
        m_all.packs += progress.packs;
        m_all.bests += progress.bests;
        m_all.stars += progress.stars;
        m_all.badges += progress.badges;
        m_all.dailyStreak = std::max(m_all.dailyStreak, progress.dailyStreak);
    }
    m_isReady = true;
    emit changed();
}

} // namespace baibian
