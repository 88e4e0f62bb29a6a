#include "model/core/session.h"
#include "files/core/puzzle_code.h"
#include <QJsonArray>

namespace baibian {

Session::Session(const QString& game, const QString& savesOwner, const AppServices& services,
                 std::function<Autosave::Snapshot()> takeSnapshot)
    : m_game(game),
      m_settings(services.settings),
      m_coachSetting(game + "/coach"),
      m_seenAnswersSetting(game + "/seenAnswers"),
      m_recordStore(services.player.pathOf(game), services.store),
      m_autosave(services.player.pathOf(savesOwner.isEmpty() ? game : savesOwner), services.store,
                 std::move(takeSnapshot))
{
    connect(&m_clock, &PlayClock::ticked, this, [this] {
        m_autosave.writeClockFile({.time = time(), .gameData = info().gameData});
        emit timeChanged();
    });
}

void Session::setCoaching(bool coaching)
{
    if (coaching == isCoaching())
        return;
    m_settings.setValue(m_coachSetting, coaching);
    publish({GameEvent::CoachChanged});
    // Asking the coach would cancel a search for a hint or the answer.
    if (!solverHelp()->isThinking())
        askCoach();
}

void Session::setVisibility(bool isCovered, bool isAway)
{
    if (isCovered == m_isCovered && isAway == m_isAway)
        return;
    m_isCovered = isCovered;
    m_isAway = isAway;
    solverHelp()->playback()->setHeld(isCovered);
    publish({GameEvent::VisibilityChanged});
}

void Session::setWaiting(bool waiting)
{
    m_isWaiting = waiting;
    updateClock();
}

QString Session::timeText() const
{
    return m_showsMilliseconds && phase() == Finished ? exactTimeText() : clockText(time());
}

QString Session::exactTimeText() const
{
    return m_showsMilliseconds ? preciseClockText(time()) : exactClockText(time());
}

std::optional<Record> Session::finishedRecord() const
{
    const QList<Record> games = phase() == Finished ? records().all(recordKey()) : QList<Record>();
    // Comparing the times tells whether the latest record belongs to the game that is showing.
    return !games.isEmpty() && games.last().time == time() ? std::optional(games.last())
                                                           : std::nullopt;
}

QString Session::bestTimeOf(const QString& key, bool assisted) const
{
    const auto best = records().best(key, assisted);
    return best ? clockText(best->time) : QString();
}

void Session::publish(const GameEvent& event)
{
    updateClock();
    m_events.push_back(event);
    if (m_events.size() > 1)
        return;
    for (; !m_events.empty(); m_events.pop_front())
        emit happened(m_events.front());
    emit changed();
    emit timeChanged();
}

void Session::updateClock()
{
    const bool shouldRun = m_hasBegun && isInView() && !m_isWaiting && phase() == Playing;
    if (shouldRun == m_clock.isRunning())
        return;
    m_clock.setRunning(shouldRun);
    m_autosave.saveSoon();
}

void Session::resetClock(std::chrono::milliseconds time, bool hasBegun)
{
    m_clock.reset(time);
    m_hasBegun = hasBegun;
    m_isNewBest = false;
}

void Session::askCoach()
{
    if (isCoaching() && (moves() > 0 || isAssisted()))
        requestHelp(HelpRequest::Coach);
}

bool Session::hasSeenAnswerOf(const std::string& puzzle) const
{
    return m_settings.value(m_seenAnswersSetting).toStringList().contains(puzzleKey(puzzle));
}

void Session::setAnswerSeen(const std::string& puzzle, bool isSeen)
{
    if (isScratch() || isSeen == hasSeenAnswerOf(puzzle))
        return;
    constexpr int maxRemembered = 500;
    QStringList keys = m_settings.value(m_seenAnswersSetting).toStringList();
    if (isSeen)
        keys.prepend(puzzleKey(puzzle));
    else
        keys.removeAll(puzzleKey(puzzle));
    m_settings.setValue(m_seenAnswersSetting,
                        QJsonArray::fromStringList(keys.mid(0, maxRemembered)));
}

Record Session::addRecord(const Outcome& outcome, bool replacesLast)
{
    const auto best = records().best(recordKey(), isAssisted());
    m_isNewBest = outcome.ending == Outcome::Ending::Won && best && time() < best->time;
    Record record{time(), countedMoves(), isAssisted(), QDateTime::currentDateTimeUtc(), outcome};
    m_recordStore.add(recordKey(), record, replacesLast);
    return record;
}

} // namespace baibian
