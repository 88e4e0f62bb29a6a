#include "model/core/session.h"

#include "files/core/puzzle_code.h"

namespace baibian {

using namespace std::chrono_literals;

Session::Session(QString game, const AppServices& services)
    : m_game(std::move(game)), m_settings(services.settings), m_shelf(m_game, services.store)
{
    m_saveDelay.setSingleShot(true);
    m_saveDelay.setInterval(120ms);
    connect(&m_saveDelay, &QTimer::timeout, this, &Session::saveNow);

    m_thinkingDelay.setSingleShot(true);
    m_thinkingDelay.setInterval(200ms);
    connect(&m_thinkingDelay, &QTimer::timeout, this, [this] {
        m_isThinking = true;
        emit changed();
    });

    connect(&m_playback, &AnswerPlayback::moveIsDue, this, &Session::continueAnswer);

    connect(&m_clock, &PlayClock::ticked, this, [this] {
        if (!m_saveDelay.isActive() && !isScratch())
            m_shelf.writeNote(m_key, {.time = time(), .inFlight = m_notes.inFlight});
        emit timeChanged();
    });
}

Session::Phase Session::phase() const
{
    const Progress now = progress();
    if (!now.isOpen)
        return Loading;
    if (now.isFinished && !now.hasSteps)
        return Ready;
    if (now.isFinished)
        return now.endsInAnswer ? Answered : Finished;
    return m_playback.isActive() ? Answering : Playing;
}

bool Session::canRestart() const
{
    return !isCovered() && phase() != Ready && (m_hasBegun || m_notes.assisted);
}

bool Session::isCoaching() const
{
    return m_settings.value(coachSetting()).toBool();
}

QString Session::bestTimeOf(const QString& key, bool assisted) const
{
    const auto best = m_shelf.records().best(key, assisted);
    return best ? clockText(best->time) : QString();
}

QString Session::puzzleCode() const
{
    return PuzzleCode{m_game, QString::fromStdString(puzzleText())}.toString();
}

void Session::switchAttempt(const std::function<void(AttemptInfo&)>& change)
{
    m_playback.setActive(false);
    m_notes.time = time();
    change(m_notes);
    takeUpAttempt();
    positionHasChanged();
}

void Session::undo()
{
    if (m_isCarrying) {
        emit carryUndone();
        return;
    }
    if (!canUndo())
        return;
    switchAttempt([this](AttemptInfo& notes) { stepBack(notes); });
    askCoach();
}

void Session::redo()
{
    if (!canRedo())
        return;
    stepForward();
    m_notes.inFlight.clear();
    positionHasChanged();
    askCoach();
}

void Session::restart()
{
    if (!canRestart())
        return;
    switchAttempt([this](AttemptInfo& notes) { startOver(notes); });
    emit restarted();
}

void Session::showAnswer()
{
    if (canHurryAnswer())
        adviceIsReady(Request::Answer);
    else
        request(Request::Answer);
}

bool Session::stopThinking()
{
    if (!m_isThinking)
        return false;
    stopHelp();
    emit changed();
    return true;
}

void Session::request(Request request)
{
    if (!canAsk())
        return;
    m_hasBegun = m_hasBegun || request != Request::Coach;
    m_lastRequest = request;
    m_thinkingDelay.start();
    m_notes.assisted = true;
    saveSoon();
    updateClock();
    emit changed();
    seekAdvice(request);
}

void Session::setCoaching(bool coaching)
{
    if (coaching == isCoaching())
        return;
    m_settings.setValue(coachSetting(), coaching);
    emit changed();
    askCoach();
}

void Session::setPaused(Pause reason, bool paused)
{
    m_pauses.setFlag(reason, paused);
    m_playback.setHeld(isCovered());
    updateClock();
    emit changed();
}

void Session::takeOver()
{
    // More of the answer may be on its way.
    if (m_playback.isActive())
        stopHelp();
    m_playback.setActive(false);
    m_hasBegun = true;
    updateClock();
    emit changed();
}

void Session::leavePuzzle()
{
    m_playback.setActive(false);
    stopHelp();
    if (m_saveDelay.isActive() || m_clock.isRunning())
        saveNow();
}

void Session::enterPuzzle(const QString& key, const AttemptInfo& notes)
{
    m_key = key;
    m_notes = notes;
    takeUpAttempt();
    updateClock();
    emit opened();
    emit changed();
    emit timeChanged();
    // Only leafing through levels with the coach on must not mark them.
    if (isAssisted())
        askCoach();
}

void Session::playerHasMoved()
{
    m_playback.setActive(false);
    m_hasBegun = true;
    m_notes.assisted = m_notes.assisted || isCoaching();
    m_notes.inFlight.clear();
    const auto result = phase() == Finished ? outcome() : std::nullopt;
    if (result)
        record(*result);
    positionHasChanged();
    if (result && result->ending == Outcome::Ending::Won)
        emit won();
    askCoach();
}

void Session::adviceIsReady(Request request)
{
    m_thinkingDelay.stop();
    m_isThinking = false;
    emit changed();
    emit advised(request);
    if (request != Request::Answer)
        return;
    if (m_playback.isActive()) {
        m_playback.setActive(takeAnswer(true));
        emit changed();
    } else if (takeAnswer(false)) {
        m_playback.setActive(true);
        if (isCovered())
            emit changed();
        else
            continueAnswer();
    }
}

void Session::takeUpAttempt()
{
    m_clock.reset(m_notes.time);
    m_hasBegun = m_notes.time > 0ms || progress().hasSteps;
    m_isNewBest = false;
}

void Session::positionHasChanged()
{
    stopHelp();
    updateClock();
    saveSoon();
    emit changed();
    emit timeChanged();
    emit positionChanged();
}

void Session::continueAnswer()
{
    if (!progress().hasAnswerMove)
        return;
    if (!playAnswerMove() || progress().isFinished)
        m_playback.setActive(false);
    positionHasChanged();
    // Against an opponent, a line stops short of the end.
    if (m_playback.isActive() && !progress().hasAnswerMove)
        seekAdvice(Request::Answer);
}

void Session::stopHelp()
{
    forgetAdvice();
    m_thinkingDelay.stop();
    m_isThinking = false;
}

void Session::record(const Outcome& outcome)
{
    m_clock.setRunning(false);
    const bool isAgain = std::exchange(m_notes.recorded, true);
    if (isScratch() || (isAgain && !lastEndingCounts()))
        return;
    const auto before = m_shelf.records().best(recordKey(), isAssisted());
    m_isNewBest = outcome.ending == Outcome::Ending::Won && before && time() < before->time;
    m_shelf.addRecord(recordKey(),
                      {time(), moves(), isAssisted(), QDateTime::currentDateTimeUtc(), outcome},
                      isAgain);
}

void Session::askCoach()
{
    if (isCoaching())
        request(Request::Coach);
}

void Session::updateClock()
{
    const bool shouldRun = m_hasBegun && !m_pauses && phase() == Playing;
    if (shouldRun == m_clock.isRunning())
        return;
    m_clock.setRunning(shouldRun);
    saveSoon();
}

void Session::saveSoon()
{
    // Not restarted, so that a stream of moves can't put saving off.
    if (!m_saveDelay.isActive())
        m_saveDelay.start();
}

void Session::saveNow()
{
    m_saveDelay.stop();
    m_notes.time = time();
    if (!isScratch())
        m_shelf.save(m_key, m_notes.time, snapshot(m_notes));
}

} // namespace baibian
