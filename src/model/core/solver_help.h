#pragma once

#include "engine/core/game_rules.h"
#include "model/core/game_event.h"
#include "model/core/solver_help_state.h"
#include <deque>

namespace baibian {

/// Runs a game's solver in the background for Hint, Coach and Show answer. It keeps the advice, and
/// the moves that Show answer has yet to play.
template <GameRules Rules>
class SolverHelp : public SolverHelpState {
public:
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;
    using Advice = SolverAdvice<Move, typename Rules::Detail>;
    using Listener = std::function<void(const Advice&)>;

    /// Returns the latest advice for the current position, which is empty before the first.
    const Advice& advice() const { return m_advice; }

    /// Calls `ready` when advice() can answer the request, and again if a longer search improves
    /// on a hint. With `waitsForBest`, `ready` waits for the long search, and asking again accepts
    /// the best line so far.
    void ask(const Position& position, HelpRequest request, bool waitsForBest,
             const std::function<void()>& ready)
    {
        const auto deliver = [=, this] {
            if (request == HelpRequest::Answer)
                job().cancel();
            endThinking();
            ready();
        };
        if (!m_advice.line.empty() && (m_advice.isFinal || (waitsForBest && canHurryAnswer()))) {
            deliver();
            return;
        }
        if (!playback()->isActive())
            beginThinking();
        setInterimAnswer(waitsForBest && !m_advice.line.empty());
        analyse(position, [=, this](const Advice& advice) {
            m_advice = advice;
            setInterimAnswer(waitsForBest && !advice.line.empty());
            const bool warnsOfDeadEnd =
                request != HelpRequest::Answer && advice.verdict == Verdict::DeadEnd;
            if (advice.isFinal || warnsOfDeadEnd || (!waitsForBest && !advice.line.empty()))
                deliver();
        });
    }

    /// Runs a quick search, and then a long one if that might say more. `listener` gets both
    /// results, and the last one is marked as final.
    void analyse(const Position& position, const Listener& listener)
    {
        search(position, quickTime, [=, this](const Advice& quick) {
            if (!quick.isFinal)
                search(position, longTime, listener);
            listener(quick);
        });
    }

    /// Cancels the search and drops the advice, because the position has changed.
    void forget()
    {
        job().cancel();
        endThinking();
        m_advice = {};
    }

    /// Queues the advised moves for Show answer and starts the playback, or stops it if there are
    /// none.
    void queueAnswer()
    {
        m_answer.assign(m_advice.line.begin(), m_advice.line.end());
        if (m_answer.empty())
            stopAnswer();
        else
            playback()->setActive(true);
    }

    int answerMovesLeft() const { return static_cast<int>(m_answer.size()); }
    /// Whether the running Show answer has played a move yet.
    bool hasAnswerBegun() const { return m_hasAnswerBegun; }

    /// Removes and returns the next move of Show answer, which must have one left.
    Move takeAnswerMove()
    {
        const Move move = m_answer.front();
        m_answer.pop_front();
        m_hasAnswerBegun = true;
        return move;
    }

    void stopAnswer()
    {
        playback()->setActive(false);
        m_answer.clear();
        m_hasAnswerBegun = false;
    }

private:
    static constexpr std::chrono::milliseconds quickTime{170};
    static constexpr std::chrono::milliseconds longTime{10'000};

    void search(const Position& position, std::chrono::milliseconds time, const Listener& listener)
    {
        job().start(
            [solver = m_solver, position, time](const std::stop_token& stop) {
                SearchBudget budget = budgetOf(time, stop);
                Advice advice;
                if constexpr (requires { solver->adviseAtLength(position, budget); })
                    advice = time == longTime ? solver->adviseAtLength(position, budget)
                                              : solver->advise(position, budget);
                else
                    advice = solver->advise(position, budget);
                advice.isFinal = advice.isFinal || time == longTime;
                return advice;
            },
            listener);
    }

    std::shared_ptr<typename Rules::Solver> m_solver = std::make_shared<typename Rules::Solver>();
    Advice m_advice;
    std::deque<Move> m_answer;
    bool m_hasAnswerBegun = false;
};

} // namespace baibian
