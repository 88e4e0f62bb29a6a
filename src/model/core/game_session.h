#pragma once

#include "files/core/game_archive.h"
#include "model/core/session.h"
#include "model/core/solver_help.h"

namespace baibian {

/// The ways in which one game's session differs from the default.
struct SessionOptions {
    /// If several games share their rules, this is the id of the one that the session belongs to.
    QString game;
    /// If this is set, the saves are kept in the folder of the game with this id.
    QString savesOwner;
    /// A move is reported as this action, unless play() is given another.
    GameEvent::Action moveAction = GameEvent::None;
    /// If this is set, a restarted puzzle is recorded under its save's key plus this suffix.
    QString restartSuffix;
    /// If this is true, finishing a game again after an undo replaces its first result.
    bool recordsLastEnding = false;
    /// If this is false, Show answer plays the first line that the solver finds.
    bool waitsForBestAnswer = true;
    /// If this is true, a move still counts after it has been undone.
    bool countsUndoneMoves = false;
};

/// Plays one game's moves, with undo, redo, restart and Show answer.
template <GameRules Rules>
class GameSession : public Session {
public:
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;
    using Advice = typename SolverHelp<Rules>::Advice;

    explicit GameSession(const AppServices& services, SessionOptions options = {})
        : Session(options.game.isEmpty() ? gameId<Rules>() : options.game, options.savesOwner,
                  services,
                  [this] {
                      attempt().info.time = time();
                      return Autosave::Snapshot{attempt().info.time, snapshotOf(*m_attempts)};
                  }),
          m_options(std::move(options)),
          m_archive(services.player.pathOf(game()), services.store)
    {
        connect(m_solverHelp.playback(), &AnswerPlayback::moveIsDue, this,
                &GameSession::playAnswerMove);
    }
    ~GameSession() override { leavePuzzle(); }
    Q_DISABLE_COPY_MOVE(GameSession)

    /// Opens the game saved under `key`, or else `start`, and then calls `done`. The current game
    /// stays open until the save has been read, and a later call replaces one that is still
    /// reading.
    void open(const QString& key, const Position& start, const std::function<void()>& done = [] {})
    {
        const int ticket = ++m_openTicket;
        if (key == saveKey()) {
            done();
            return;
        }
        autosave().template load<Rules>(key, [=, this](std::optional<Attempts<Rules>> saved) {
            if (ticket != m_openTicket)
                return;
            enterPuzzle(key,
                        saved ? std::move(*saved) : Attempts<Rules>{{MoveHistory<Rules>(start)}});
            done();
        });
    }

    /// Opens a new game under `key`, without reading the save that it replaces.
    void openNew(const QString& key, const Position& start)
    {
        ++m_openTicket;
        enterPuzzle(key, {{MoveHistory<Rules>(start)}});
        autosave().saveSoon();
    }

    /// Opens a temporary game, which leaves no save and no record.
    void openScratch(const Position& start) { openNew({}, start); }

    /// Replaces the open puzzle with another under the same save, to be recorded under `category`.
    /// Undo brings the attempt back, as it does after a restart.
    void begin(const Position& start, const QString& category = {})
    {
        // An attempt without moves never replaces an earlier one that undo could bring back.
        const bool isWorthKeeping =
            hasOwnSteps() || (isWorthKeepingUnplayed() && !m_attempts->beforeRestart);
        // A new random puzzle is unassisted, even if it equals one whose answer was seen.
        if (category.isEmpty())
            setAnswerSeen(puzzleIdOf(start), false);
        replaceAttempt(start, category, isWorthKeeping && phase() != Ready);
    }

    /// Call position(), start() and history() only after the phase has left Loading.
    const Position& position() const { return history().position(); }
    const Position& start() const { return history().start(); }
    const MoveHistory<Rules>& history() const { return m_attempts->current.history; }
    const Advice& advice() const { return m_solverHelp.advice(); }
    /// Returns the attempt that Undo could bring back after a restart, or null.
    const Attempt<Rules>* earlierAttempt() const
    {
        const auto& earlier = m_attempts->beforeRestart;
        return earlier ? &*earlier : nullptr;
    }
    /// Whether Undo could bring back an earlier attempt that can still be played on.
    bool hasUnfinishedEarlierAttempt() const
    {
        return earlierAttempt() && !Rules::isFinished(earlierAttempt()->history.position());
    }
    GameArchive<Rules>& archive() { return m_archive; }
    /// Stores the game's own data with the attempt. It must contain no spaces.
    void setGameData(const QString& word) { attempt().info.gameData = word; }

    /// Sets the key under which the attempt's result is recorded.
    void setCategory(const QString& key)
    {
        attempt().info.category = key == saveKey() ? QString() : key;
        emit changed();
    }

    /// Plays the moves as one step, up to the first illegal one. It returns false if none is legal.
    bool play(const std::vector<Move>& moves, std::optional<GameEvent::Action> action = {})
    {
        const bool isByPlayer = m_attempts && isPlayersTurn(position());
        if (!m_attempts || moves.empty() || !beginStep(moves.front(), MoveAuthor::Player))
            return false;
        for (auto move = moves.begin() + 1; move != moves.end() && attempt().history.extend(*move);)
            ++move;
        if (isByPlayer)
            m_attempts->beforeRestart.reset();
        m_solverHelp.stopAnswer();
        markClockStarted();

        const auto result = phase() == Finished ? outcome() : std::nullopt;
        if (result)
            finish(*result);
        reportPosition(GameEvent::Moved, action.value_or(m_options.moveAction));
        if (result)
            publish({.kind = GameEvent::Finished, .isWin = result->ending == Outcome::Ending::Won});
        askCoach();
        return true;
    }

    bool play(const Move& move, std::optional<GameEvent::Action> action = {})
    {
        return play(std::vector{move}, action);
    }

    /// Goes to the position after this many steps, keeping the later steps for redo.
    void seek(std::size_t steps)
    {
        if (!allowsUndo() || steps > history().steps().size())
            return;
        m_solverHelp.stopAnswer();
        attempt().history.seek(steps);
        resetClock(time(), time().count() > 0 || hasOwnSteps());
        reportPosition(GameEvent::Seeked);
        askCoach();
    }

    Phase phase() const override
    {
        if (!m_attempts)
            return Loading;
        if (!Rules::isFinished(position()))
            return m_solverHelp.isAnswering() ? Answering : Playing;
        if (history().steps().empty())
            return Ready;
        return endsInAnswer() ? Answered : Finished;
    }

    int moves() const override { return m_attempts ? static_cast<int>(history().moveCount()) : 0; }
    int countedMoves() const override
    {
        const bool addsUndone = m_attempts && m_options.countsUndoneMoves;
        return moves()
               + (addsUndone ? info().undoneMoves + static_cast<int>(history().undoneMoveCount())
                             : 0);
    }
    AttemptInfo info() const override
    {
        return m_attempts ? m_attempts->current.info : AttemptInfo();
    }
    QString puzzleCode() const override
    {
        return PuzzleCode{game(), QString::fromStdString(Rules::puzzleText(positionToShare()))}
            .toString();
    }
    SolverHelp<Rules>* solverHelp() override { return &m_solverHelp; }
    bool canUndo() const override
    {
        return m_attempts && !isCovered()
               && (history().cursor() > openingSteps() ? allowsUndo()
                                                       : m_attempts->beforeRestart.has_value());
    }
    bool canRedo() const override
    {
        return m_attempts && !isCovered() && allowsUndo() && history().canRedo();
    }
    bool canAsk() const override
    {
        return allowsHelp() && !isCovered() && phase() == Playing && isPlayersTurn(position());
    }
    bool endsInAnswer() const override
    {
        return m_attempts && history().lastStepIsBy(MoveAuthor::Answer);
    }

    void undo() override
    {
        if (!canUndo())
            return;
        if (history().cursor() <= openingSteps()) {
            restoreEarlierAttempt();
            return;
        }
        std::size_t steps = history().cursor() - 1;
        while (steps > 0 && !isPlayersTurn(history().positionAt(steps)))
            --steps;
        seek(steps);
    }

    void redo() override
    {
        if (!canRedo())
            return;
        std::size_t steps = history().cursor() + 1;
        while (steps < history().steps().size() && !isPlayersTurn(history().positionAt(steps)))
            ++steps;
        seek(steps);
    }

    void restart() override
    {
        const QString& suffix = m_options.restartSuffix;
        if (canRestart())
            replaceAttempt(restartPosition(), suffix.isEmpty() ? suffix : saveKey() + suffix,
                           hasOwnSteps());
    }

    void requestHelp(HelpRequest request) override
    {
        if (!canAsk())
            return;
        if (request != HelpRequest::Coach) {
            markClockStarted();
            markAssisted();
            updateClock();
            emit changed();
        }
        askSolver(request);
    }

    void markAssisted() override
    {
        if (std::exchange(attempt().info.assisted, true))
            return;
        autosave().saveSoon();
        emit changed();
    }

    void takeOver() override
    {
        markClockStarted();
        if (m_solverHelp.isAnswering()) {
            m_solverHelp.stopAnswer();
            m_solverHelp.forget();
            publish({GameEvent::AnswerStopped});
        }
        updateClock();
        emit changed();
    }

protected:
    /// Whether the player moves next. Undo and redo skip the positions where that is not so.
    virtual bool isPlayersTurn(const Position& /*position*/) const { return true; }
    virtual bool allowsUndo() const { return true; }
    /// Returns the result to record for a finished game, or std::nullopt to record none.
    virtual std::optional<Outcome> outcome() const { return Outcome(); }
    virtual Position restartPosition() const { return start(); }
    virtual Position positionToShare() const { return start(); }
    /// Whether undo should bring this attempt back after begin(), although it has no moves.
    virtual bool isWorthKeepingUnplayed() const { return true; }
    /// Returns a text that is the same for all attempts at one puzzle.
    virtual std::string puzzleIdOf(const Position& start) const { return Rules::puzzleText(start); }

    /// Notes that the computer has shown its own moves, so that the next attempt at this puzzle is
    /// assisted too.
    void markAnswerSeen()
    {
        attempt().info.assisted = true;
        setAnswerSeen(puzzleIdOf(start()), true);
    }
    /// Keeps only the last `count` steps in the save. The archive still gets the whole game.
    void dropOldSteps(std::size_t count) { m_archive.dropOldSteps(saveKey(), attempt(), count); }

private:
    Attempt<Rules>& attempt() { return m_attempts->current; }
    /// Returns how many steps come before the player's first turn.
    std::size_t openingSteps() const { return isPlayersTurn(start()) ? 0 : 1; }
    bool hasOwnSteps() const { return history().steps().size() > openingSteps(); }

    bool beginStep(const Move& move, MoveAuthor author)
    {
        const int replacedMoves = static_cast<int>(history().undoneMoveCount());
        if (!attempt().history.play(move, author, time()))
            return false;
        attempt().info.undoneMoves += m_options.countsUndoneMoves ? replacedMoves : 0;
        return true;
    }

    void leavePuzzle()
    {
        m_solverHelp.stopAnswer();
        m_solverHelp.forget();
        if (clock().isRunning())
            autosave().saveSoon();
        autosave().flush();
    }

    void enterPuzzle(const QString& key, Attempts<Rules> attempts)
    {
        leavePuzzle();
        m_attempts = std::make_unique<Attempts<Rules>>(std::move(attempts));
        autosave().setKey(key);
        resetClock(info().time, info().time.count() > 0 || hasOwnSteps());
        // Version 1 did not list the seen answers, so only a save's last step tells of one.
        if (!history().steps().empty() && history().steps().back().author == MoveAuthor::Answer)
            markAnswerSeen();
        publish({GameEvent::Opened});
        // The coach waits for a move in an unassisted game, even if that has earlier moves, so that
        // merely opening a level is never help.
        if (isAssisted())
            askCoach();
    }

    void replaceAttempt(const Position& start, const QString& category, bool keepsCurrent)
    {
        Attempt<Rules> fresh{MoveHistory<Rules>(start),
                             {.assisted = hasSeenAnswerOf(puzzleIdOf(start)),
                              .category = category,
                              .gameData = info().gameData}};
        leaveAttempt();
        if (keepsCurrent)
            m_attempts->beforeRestart = std::move(attempt());
        attempt() = std::move(fresh);
        resetClock({}, false);
        reportPosition(GameEvent::Restarted);
    }

    void restoreEarlierAttempt()
    {
        leaveAttempt();
        if (auto earlier = std::exchange(m_attempts->beforeRestart, std::nullopt))
            attempt() = std::move(*earlier);
        resetClock(info().time, info().time.count() > 0 || hasOwnSteps());
        reportPosition(GameEvent::Restored);
        askCoach();
    }

    void leaveAttempt()
    {
        m_solverHelp.stopAnswer();
        attempt().info.time = time();
        // Help taken since a restart also counts for the earlier attempt at the same puzzle.
        if (auto& earlier = m_attempts->beforeRestart;
            isAssisted() && earlier && puzzleIdOf(earlier->history.start()) == puzzleIdOf(start()))
            earlier->info.assisted = true;
    }

    void reportPosition(GameEvent::Kind kind, GameEvent::Action action = GameEvent::None)
    {
        m_solverHelp.forget();
        autosave().saveSoon();
        publish({.kind = kind, .action = action});
    }

    void finish(const Outcome& result)
    {
        clock().setRunning(false);
        attempt().info.time = time();
        setAnswerSeen(puzzleIdOf(start()), false);
        const bool isAgain = std::exchange(attempt().info.recorded, true);
        if (isScratch() || (isAgain && !m_options.recordsLastEnding))
            return;
        const Record record = addRecord(result, isAgain);
        if (archivesGames())
            m_archive.add(saveKey(), recordKey(), record, attempt());
    }

    void askSolver(HelpRequest request)
    {
        const bool isAnswer = request == HelpRequest::Answer;
        m_solverHelp.ask(position(), request, isAnswer && m_options.waitsForBestAnswer, [=, this] {
            if (isAnswer)
                m_solverHelp.queueAnswer();
            publish({GameEvent::Advised, request});
            if (isAnswer && !m_solverHelp.hasAnswerBegun() && !isCovered())
                playAnswerMove();
        });
    }

    /// Plays the next move of Show answer. All of its moves form one step, which one undo takes
    /// back.
    void playAnswerMove()
    {
        if (m_solverHelp.answerMovesLeft() == 0)
            return;
        const bool continuesStep = m_solverHelp.hasAnswerBegun();
        const Move move = m_solverHelp.takeAnswerMove();
        const bool isLegal =
            continuesStep ? attempt().history.extend(move) : beginStep(move, MoveAuthor::Answer);
        markAnswerSeen();
        if (!isLegal || Rules::isFinished(position()))
            m_solverHelp.stopAnswer();
        reportPosition(GameEvent::Moved, m_options.moveAction);
        // Some solvers recommend only one move at a time, and have to be asked again.
        if (phase() == Answering && m_solverHelp.answerMovesLeft() == 0)
            askSolver(HelpRequest::Answer);
    }

    SessionOptions m_options;
    std::unique_ptr<Attempts<Rules>> m_attempts;
    int m_openTicket = 0;
    GameArchive<Rules> m_archive;
    SolverHelp<Rules> m_solverHelp;
};

} // namespace baibian
