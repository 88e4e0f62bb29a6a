#pragma once

#include "files/core/puzzle_code.h"
#include "model/core/adviser.h"
#include "model/core/replay.h"
#include "model/core/session.h"

namespace baibian {

template <GameRules Rules>
QString gameId()
{
    return QString::fromStdString(std::string(Rules::id));
}

/// The half of a session that knows the types of one game.
template <GameRules Rules>
class GameSession : public Session {
public:
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;
    using GameAdvice = typename Adviser<Rules>::GameAdvice;

    explicit GameSession(const AppServices& services) : Session(gameId<Rules>(), services) {}
    ~GameSession() override { leavePuzzle(); }
    Q_DISABLE_COPY_MOVE(GameSession)

    /// Opens the game saved under `saveKey` as it was left, or else `start`. The present one stays
    /// until the save has been read; then `arriving` is called, just before opened(), and `arrived`
    /// after it. A later call replaces one still under way.
    void open(
        const QString& saveKey, const Position& start, const std::function<void()>& arriving,
        const std::function<void()>& arrived = [] {})
    {
        const int ticket = ++m_openTicket;
        if (saveKey == key()) {
            arriving();
            arrived();
            return;
        }
        saves().load(saveKey, replayGame<Rules>, [=, this](std::optional<Attempts<Rules>> saved) {
            if (ticket != m_openTicket)
                return;
            replacePuzzle(saved ? std::move(*saved) : unplayed(start));
            arriving();
            enterPuzzle(saveKey, m_attempts->current.notes);
            arrived();
        });
    }

    /// Opens at once a game that leaves no save and no record.
    void openScratch(const Position& start)
    {
        ++m_openTicket;
        replacePuzzle(unplayed(start));
        enterPuzzle({}, {});
    }

    /// Puts another puzzle in the place of the open one, under the same save. Its wins are filed
    /// under `category`. An unfinished attempt can be had back by undo, as after a restart.
    void begin(const Position& start, const QString& category)
    {
        switchAttempt([&](AttemptInfo& notes) {
            // A game without moves never pushes out one with moves.
            const bool hasMoves = progress().hasSteps;
            replaceAttempt(start, notes,
                           !Rules::isFinished(position())
                               && (hasMoves || (isWorthKeepingUnplayed() && !hasEarlierAttempt())));
            notes.category = category;
        });
        emit restarted();
    }

    /// For a game whose records should not count a puzzle that has been seen before.
    void setRestartCategory(const QString& category) { m_restartCategory = category; }

    /// Neither while the phase is Loading.
    const Position& position() const { return history().position(); }
    const Position& start() const { return history().start(); }
    /// For the position, at the time of advised().
    const GameAdvice& advice() const { return m_advice; }
    std::size_t answerMovesLeft() const { return m_answer.size() - m_answerMovesPlayed; }

    /// Plays the moves as one step, up to the first illegal one. False if there was no legal one.
    bool play(const std::vector<Move>& moves)
    {
        if (!m_attempts || moves.empty() || !history().play(moves.front(), MoveAuthor::Player))
            return false;
        for (auto move = moves.begin() + 1; move != moves.end() && history().extend(*move);)
            ++move;
        m_attempts->beforeRestart.reset();
        playerHasMoved();
        return true;
    }
    bool play(const Move& move) { return play(std::vector{move}); }

    /// Asks about the start of a finished game, which is no help to the player any more.
    void review(const typename Adviser<Rules>::Listener& listener)
    {
        m_adviser.ask(start(), listener);
    }

protected:
    MoveHistory<Rules>& history() const { return m_attempts->current.history; }
    bool hasEarlierAttempt() const { return m_attempts->beforeRestart.has_value(); }
    virtual Position restartPosition() const { return start(); }
    virtual bool isWorthKeepingUnplayed() const { return true; }
    virtual bool isSamePuzzle(const Position& otherStart) const
    {
        return Rules::puzzleText(otherStart) == Rules::puzzleText(start());
    }
    /// Or else it makes do with the first.
    virtual bool waitsForBestLine(Request request) const { return request == Request::Answer; }

    Progress progress() const override
    {
        if (!m_attempts)
            return {};
        return {.isOpen = true,
                .hasSteps = !history().steps().empty(),
                .canUndo = history().canUndo() || hasEarlierAttempt(),
                .canRedo = history().canRedo(),
                .isFinished = Rules::isFinished(position()),
                .endsInAnswer = history().lastStepIsBy(MoveAuthor::Answer),
                .hasLine = !m_advice.line.empty(),
                .hasAnswerMove = answerMovesLeft() > 0,
                .moves = static_cast<int>(history().moveCount())};
    }

    void stepBack(AttemptInfo& notes) override
    {
        if (history().canUndo()) {
            history().seek(history().cursor() - 1);
            notes.inFlight.clear();
            return;
        }
        passOnAssistance(notes);
        if (auto earlier = std::exchange(m_attempts->beforeRestart, std::nullopt)) {
            m_attempts->current = std::move(*earlier);
            notes = m_attempts->current.notes;
        }
    }

    void stepForward() override { history().seek(history().cursor() + 1); }

private:
    static Attempts<Rules> unplayed(const Position& start)
    {
        return {{MoveHistory<Rules>(start), {}}, {}};
    }

    void replacePuzzle(Attempts<Rules> attempts)
    {
        leavePuzzle();
        emit closing();
        m_attempts = std::make_unique<Attempts<Rules>>(std::move(attempts));
    }

    std::string puzzleText() const override { return Rules::puzzleText(start()); }

    void startOver(AttemptInfo& notes) override
    {
        replaceAttempt(restartPosition(), notes, progress().hasSteps);
        notes.category = m_restartCategory;
    }

    void replaceAttempt(const Position& start, AttemptInfo& notes, bool keep)
    {
        MoveHistory<Rules> fresh(start);
        passOnAssistance(notes);
        if (keep)
            m_attempts->beforeRestart = {std::move(history()), notes};
        history() = std::move(fresh);
        notes = {};
    }

    // Help taken since a restart is help with the earlier attempt at that puzzle too.
    void passOnAssistance(const AttemptInfo& notes)
    {
        auto& earlier = m_attempts->beforeRestart;
        if (notes.assisted && earlier && isSamePuzzle(earlier->history.start()))
            earlier->notes.assisted = true;
    }

    void seekAdvice(Request request) override
    {
        const auto take = [this, request](const GameAdvice& advice) {
            m_advice = advice;
            if (request == Request::Answer && !waitsForBestLine(request) && !advice.line.empty())
                m_adviser.cancel();
            if (advice.isFinal || (!waitsForBestLine(request) && !advice.line.empty()))
                adviceIsReady(request);
            else
                emit changed();
        };
        if (m_advice.isFinal && !m_advice.line.empty())
            adviceIsReady(request);
        else
            m_adviser.ask(position(), take);
    }

    void forgetAdvice() override
    {
        m_adviser.cancel();
        m_advice = {};
    }

    bool takeAnswer(bool continues) override
    {
        if (!continues) {
            m_answer.clear();
            m_answerMovesPlayed = 0;
        }
        m_answer.insert(m_answer.end(), m_advice.line.begin(), m_advice.line.end());
        return !m_advice.line.empty();
    }

    bool playAnswerMove() override
    {
        const Move& move = m_answer[m_answerMovesPlayed];
        const bool isLegal = m_answerMovesPlayed == 0 ? history().play(move, MoveAuthor::Answer)
                                                      : history().extend(move);
        m_attempts->beforeRestart.reset();
        ++m_answerMovesPlayed;
        return isLegal;
    }

    std::function<SavedGame()> snapshot(const AttemptInfo& notes) override
    {
        m_attempts->current.notes = notes;
        return spellLater(*m_attempts);
    }

    std::unique_ptr<Attempts<Rules>> m_attempts;
    QString m_restartCategory;
    int m_openTicket = 0;
    GameAdvice m_advice;
    std::vector<Move> m_answer;
    std::size_t m_answerMovesPlayed = 0;
    Adviser<Rules> m_adviser;
};

} // namespace baibian
