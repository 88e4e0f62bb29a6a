#pragma once

#include "files/core/record_store.h"
#include "model/core/app_services.h"
#include "model/core/autosave.h"
#include "model/core/game_event.h"
#include "model/core/play_clock.h"
#include "model/core/solver_help_state.h"

#include <deque>

namespace baibian {

/// The game being played, as the commands and QML see it, whatever its rules. It reports all that
/// happens as GameEvents. GameSession implements it for one game's types.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed FINAL)
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY changed FINAL)
    Q_PROPERTY(bool isInView READ isInView NOTIFY changed FINAL)
    Q_PROPERTY(bool canAsk READ canAsk NOTIFY changed FINAL)
    Q_PROPERTY(int moves READ countedMoves NOTIFY changed FINAL)
    Q_PROPERTY(bool assisted READ isAssisted NOTIFY changed FINAL)
    Q_PROPERTY(bool newBest READ isNewBest NOTIFY changed FINAL)
    Q_PROPERTY(QString bestTime READ bestTime NOTIFY changed FINAL)
    Q_PROPERTY(QString bestAssistedTime READ bestAssistedTime NOTIFY changed FINAL)
    Q_PROPERTY(QString time READ timeText NOTIFY timeChanged FINAL)
    Q_PROPERTY(QString exactTime READ exactTimeText NOTIFY timeChanged FINAL)
    Q_PROPERTY(baibian::SolverHelpState* solverHelp READ solverHelp CONSTANT FINAL)

public:
    enum Phase {
        Loading,
        Ready, ///< The solved board is shown, and no puzzle has been dealt yet.
        Playing,
        Answering, ///< Show answer is making its moves.
        Answered,  ///< Show answer has finished the game, which does not count as a win.
        Finished,  ///< The game was played to its end: solved, won, drawn or lost.
    };
    Q_ENUM(Phase)

    /// Returns the id of the game that this session belongs to.
    const QString& game() const { return m_game; }

    virtual Phase phase() const = 0;
    /// Returns how many of the player's moves lead to the current position.
    virtual int moves() const = 0;
    /// Returns the number of moves to show and to record, which may include undone ones.
    virtual int countedMoves() const = 0;
    virtual AttemptInfo info() const = 0;
    virtual QString puzzleCode() const = 0;
    virtual SolverHelpState* solverHelp() = 0;

    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    /// Whether the player may ask for a hint or the answer.
    virtual bool canAsk() const = 0;
    /// Whether the latest step was made by Show answer.
    virtual bool endsInAnswer() const = 0;
    bool canRestart() const
    {
        return !m_isCovered && phase() != Ready && (m_hasBegun || isAssisted());
    }

    virtual void undo() = 0;
    virtual void redo() = 0;
    virtual void restart() = 0;
    virtual void requestHelp(HelpRequest request) = 0;
    /// Marks the attempt as assisted. Call it when the coach has shown the player something.
    virtual void markAssisted() = 0;
    /// Starts the clock and stops Show answer, because the player has reached for a piece.
    virtual void takeOver() = 0;

    /// Reports something that has happened on the board without being a move.
    void report(GameEvent::Action action) { publish({.kind = GameEvent::Acted, .action = action}); }
    /// Allows or forbids Hint, Coach and Show answer.
    void setAllowsHelp(bool allows) { m_allowsHelp = allows; }
    /// Sets whether a game that is finished now goes into the archive.
    void setArchivesGames(bool archives) { m_archivesGames = archives; }
    bool archivesGames() const { return m_archivesGames; }
    bool allowsHelp() const { return m_allowsHelp; }

    bool isUnderWay() const { return phase() == Playing || phase() == Answering; }
    bool hasBegun() const { return m_hasBegun; }
    bool isAssisted() const { return info().assisted; }
    /// Whether this is a temporary game, which leaves no save and no record.
    bool isScratch() const { return m_autosave.key().isEmpty(); }
    bool isCoaching() const { return m_settings.value(m_coachSetting).toBool(); }
    void setCoaching(bool coaching);
    /// Asks for the coach's comment, if the coach is on and the attempt has had a move or help.
    void askCoach();

    /// Sets whether one of the game's screens hides the board, and whether the player is away in
    /// another window, another game or the help. Either stops the clock.
    void setVisibility(bool isCovered, bool isAway);
    bool isCovered() const { return m_isCovered; }
    bool isInView() const { return !m_isCovered && !m_isAway; }
    /// Stops the clock while a real-time game is paused or counting down.
    void setWaiting(bool waiting);

    PlayClock& clock() { return m_clock; }
    std::chrono::milliseconds time() const { return m_clock.elapsed(); }
    /// Sets whether the time of a finished game is shown to the millisecond.
    void setShowsMilliseconds(bool shows) { m_showsMilliseconds = shows; }
    QString timeText() const;
    QString exactTimeText() const;

    Autosave& autosave() { return m_autosave; }
    RecordStore& recordStore() { return m_recordStore; }
    const Records& records() const { return m_recordStore.records(); }
    const QString& saveKey() const { return m_autosave.key(); }
    QString recordKey() const { return info().category.isEmpty() ? saveKey() : info().category; }
    /// Returns the record of the open game, if it is finished and has been recorded.
    std::optional<Record> finishedRecord() const;
    bool isNewBest() const { return m_isNewBest; }
    /// Returns the best time under this key as text, or an empty string if there is none.
    QString bestTimeOf(const QString& key, bool assisted) const;
    QString bestTime() const { return bestTimeOf(recordKey(), false); }
    QString bestAssistedTime() const { return bestTimeOf(recordKey(), true); }

signals:
    void happened(const baibian::GameEvent& event);
    /// Tells QML and the commands to read the properties again.
    void changed();
    void timeChanged();

protected:
    Session(const QString& game, const QString& savesOwner, const AppServices& services,
            std::function<Autosave::Snapshot()> takeSnapshot);

    /// Emits happened(). An event that a listener causes waits until the current one is handled.
    void publish(const GameEvent& event);
    void updateClock();
    void resetClock(std::chrono::milliseconds time, bool hasBegun);
    void markClockStarted() { m_hasBegun = true; }
    /// Whether the player has seen this puzzle's answer lately, and has not finished it since.
    bool hasSeenAnswerOf(const std::string& puzzle) const;
    void setAnswerSeen(const std::string& puzzle, bool isSeen);
    Record addRecord(const Outcome& outcome, bool replacesLast);

private:
    QString m_game;
    Settings& m_settings;
    QString m_coachSetting;
    QString m_seenAnswersSetting;
    RecordStore m_recordStore;
    Autosave m_autosave;
    PlayClock m_clock;
    std::deque<GameEvent> m_events;
    bool m_hasBegun = false;
    bool m_isNewBest = false;
    bool m_isCovered = false;
    bool m_isAway = false;
    bool m_isWaiting = false;
    bool m_allowsHelp = true;
    bool m_archivesGames = true;
    bool m_showsMilliseconds = false;
};

} // namespace baibian
