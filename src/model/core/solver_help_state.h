#pragma once

#include "files/core/worker_thread.h"
#include "model/core/answer_playback.h"

namespace baibian {

/// The state of the solver's help, as the window shows it. SolverHelp adds the solver itself.
class SolverHelpState : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed FINAL)
    Q_PROPERTY(bool canHurryAnswer READ canHurryAnswer NOTIFY changed FINAL)
    Q_PROPERTY(baibian::AnswerPlayback* playback READ playback CONSTANT FINAL)

public:
    /// Whether a search has been running for long enough to tell the player about it.
    bool isThinking() const { return m_isThinking; }
    /// Whether Show answer has found a solution, and is still searching for a shorter one.
    bool canHurryAnswer() const { return m_isThinking && m_hasInterimAnswer; }
    bool isAnswering() const { return m_playback.isActive(); }
    AnswerPlayback* playback() { return &m_playback; }

    /// Cancels a long search, and returns false if there is none.
    Q_INVOKABLE bool stopThinking();

signals:
    void changed();

protected:
    SolverHelpState();

    LatestJobRunner& job() { return m_job; }
    void beginThinking() { m_thinkingDelay.start(); }
    void endThinking();
    void setInterimAnswer(bool exists);

private:
    bool m_isThinking = false;
    bool m_hasInterimAnswer = false;
    QTimer m_thinkingDelay;
    AnswerPlayback m_playback;
    LatestJobRunner m_job;
};

} // namespace baibian
