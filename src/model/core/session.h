#pragma once

#include "model/core/answer_playback.h"
#include "model/core/notices.h"
#include "model/core/play_clock.h"
#include "model/core/save_shelf.h"
#include "model/core/settings.h"

#include <QtQml/qqmlregistration.h>

namespace baibian {

/// What the shell lends to every game.
struct AppServices {
    FileStore& store;
    FileStore&
        bulkStore; ///< The same folder on another thread, so that big files never delay a save.
    Settings& settings;
    Notices& notices;
};

/// One game being played: undo, the clock, help, autosave and records. This is the half that needs
/// no rules, and all that the window sees. GameSession adds the other half.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each game owns one")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed FINAL)
    Q_PROPERTY(bool canRestart READ canRestart NOTIFY changed FINAL)
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY changed FINAL)
    Q_PROPERTY(bool covered READ isCovered NOTIFY changed FINAL)
    Q_PROPERTY(bool canAsk READ canAsk NOTIFY changed FINAL)
    Q_PROPERTY(baibian::AnswerPlayback* playback READ playback CONSTANT FINAL)
    Q_PROPERTY(int moves READ moves NOTIFY changed FINAL)
    Q_PROPERTY(bool assisted READ isAssisted NOTIFY changed FINAL)
    Q_PROPERTY(bool coaching READ isCoaching WRITE setCoaching NOTIFY changed FINAL)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed FINAL)
    Q_PROPERTY(bool canHurryAnswer READ canHurryAnswer NOTIFY changed FINAL)
    Q_PROPERTY(bool newBest READ isNewBest NOTIFY changed FINAL)
    Q_PROPERTY(QString bestTime READ bestTime NOTIFY changed FINAL)
    Q_PROPERTY(QString bestAssistedTime READ bestAssistedTime NOTIFY changed FINAL)
    Q_PROPERTY(QString time READ timeText NOTIFY timeChanged FINAL)
    Q_PROPERTY(QString exactTime READ exactTimeText NOTIFY timeChanged FINAL)

public:
    enum Phase {
        Loading,
        Ready, ///< Only the goal is shown, before a puzzle is dealt.
        Playing,
        Answering, ///< Show answer is making its moves.
        Answered,  ///< Finished by Show answer, which is no win.
        Finished,  ///< By play: solved, won, drawn or lost.
    };
    Q_ENUM(Phase)

    enum class Request { Hint, Coach, Answer };

    /// The clock runs only while none of these holds.
    enum class Pause {
        Away = 1,    ///< The player is in another window, another game, or the help.
        Covered = 2, ///< One of the game's own screens hides the board.
        Waiting = 4, ///< A game in real time is standing still.
    };

    Phase phase() const;
    bool canUndo() const { return !isCovered() && progress().canUndo; }
    bool canRedo() const { return !isCovered() && progress().canRedo; }
    bool canRestart() const;
    /// Nothing of it is stored.
    bool isScratch() const { return m_key.isEmpty(); }
    bool hasBegun() const { return m_hasBegun; }
    bool isUnderWay() const { return phase() == Playing || phase() == Answering; }
    /// For a hint or the answer.
    bool canAsk() const { return !isCovered() && phase() == Playing && !progress().awaitsOpponent; }
    /// Show answer was stopped before its end.
    bool isAnswerCutShort() const { return phase() == Playing && progress().endsInAnswer; }
    AnswerPlayback* playback() { return &m_playback; }
    int moves() const { return progress().moves; }
    bool isAssisted() const { return m_notes.assisted; }
    bool isCoaching() const;
    /// A search has been running for long enough to mention it.
    bool isThinking() const { return m_isThinking; }
    /// Show answer has a line, and is looking for a better one. Asked again, it plays what it has.
    bool canHurryAnswer() const
    {
        return m_isThinking && m_lastRequest == Request::Answer && progress().hasLine;
    }
    bool isNewBest() const { return m_isNewBest; }
    QString recordKey() const { return m_notes.category.isEmpty() ? m_key : m_notes.category; }
    /// Empty if there is no such record.
    QString bestTime() const { return bestTimeOf(recordKey(), false); }
    QString bestAssistedTime() const { return bestTimeOf(recordKey(), true); }
    QString bestTimeOf(const QString& key, bool assisted) const;
    std::chrono::milliseconds time() const { return m_clock.elapsed(); }
    QString timeText() const { return clockText(time()); }
    QString exactTimeText() const { return exactClockText(time()); }
    bool isInView() const { return !isCovered() && !m_pauses.testFlag(Pause::Away); }
    bool isCovered() const { return m_pauses.testFlag(Pause::Covered); }
    bool isClockRunning() const { return m_clock.isRunning(); }
    const SaveShelf& shelf() const { return m_shelf; }
    QString puzzleCode() const;

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void showAnswer();
    /// Gives up on a search that takes long. False if there is none.
    Q_INVOKABLE bool stopThinking();
    void request(Request request);
    void setCoaching(bool coaching);
    void setPaused(Pause reason, bool paused);
    /// The player has reached for a piece: the clock starts, and an answer being shown stops.
    void takeOver();
    /// While a piece is in the hand, undo only asks to let go of it.
    void setCarrying(bool carrying) { m_isCarrying = carrying; }
    /// Takes time off the clock in which the player could not play.
    void discount(std::chrono::milliseconds time) { m_clock.takeOff(time); }
    /// Kept with the save until the position changes. It has no spaces.
    QString moveInFlight() const { return m_notes.inFlight; }
    void setMoveInFlight(const QString& text) { m_notes.inFlight = text; }
    /// Kept with the attempt. Empty in a new one.
    QString opponent() const { return m_notes.opponent; }
    void setOpponent(const QString& text) { m_notes.opponent = text; }

signals:
    void changed();
    void timeChanged();
    /// The puzzle is about to be replaced.
    void closing();
    /// Another puzzle is open.
    void opened();
    /// Within the same puzzle.
    void positionChanged();
    void restarted();
    void carryUndone();
    void advised(baibian::Session::Request request);
    void won();

protected:
    struct Progress {
        bool isOpen = false;
        bool hasSteps = false;
        bool canUndo = false;
        bool canRedo = false;
        bool isFinished = false;
        bool endsInAnswer = false;
        bool hasLine = false;
        bool hasAnswerMove = false;
        bool awaitsOpponent = false;
        int moves = 0;
    };

    Session(QString game, const AppServices& services);

    virtual Progress progress() const = 0;
    virtual std::string puzzleText() const = 0;
    /// Of a game that a move has just finished. Nothing keeps it out of the records.
    virtual std::optional<Outcome> outcome() const { return Outcome(); }
    /// For an attempt that is finished again after an undo. Or else the first counts.
    virtual bool lastEndingCounts() const { return false; }
    /// Both may exchange the notes for those of another attempt.
    virtual void stepBack(AttemptInfo& notes) = 0;
    virtual void startOver(AttemptInfo& notes) = 0;
    virtual void stepForward() = 0;
    /// Calls adviceIsReady() sooner or later, unless forgetAdvice() comes first.
    virtual void seekAdvice(Request request) = 0;
    virtual void forgetAdvice() = 0;
    /// Takes the line of the advice as the answer to play, or as more of it. False if it is empty.
    virtual bool takeAnswer(bool continues) = 0;
    /// False if it was illegal.
    virtual bool playAnswerMove() = 0;
    virtual std::function<SavedGame()> snapshot(const AttemptInfo& notes) = 0;

    SaveShelf& saves() { return m_shelf; }
    const QString& key() const { return m_key; }
    void leavePuzzle();
    void enterPuzzle(const QString& key, const AttemptInfo& notes);
    void switchAttempt(const std::function<void(AttemptInfo&)>& change);
    void playerHasMoved();
    void adviceIsReady(Request request);

private:
    void takeUpAttempt();
    void positionHasChanged();
    void continueAnswer();
    void stopHelp();
    void record(const Outcome& outcome);
    void askCoach();
    void updateClock();
    void saveSoon();
    void saveNow();
    QString coachSetting() const { return m_game + "/coach"; }

    QString m_game;
    Settings& m_settings;
    SaveShelf m_shelf;
    QString m_key;

    AttemptInfo m_notes; // Its time is as of the last save; m_clock has the present one.
    PlayClock m_clock;
    bool m_hasBegun = false;
    QFlags<Pause> m_pauses;
    Request m_lastRequest = Request::Hint;
    bool m_isThinking = false;
    bool m_isNewBest = false;
    bool m_isCarrying = false;

    QTimer m_saveDelay;
    QTimer m_thinkingDelay;
    AnswerPlayback m_playback;
};

} // namespace baibian
