#pragma once

#include "engine/core/game_rules.h"
#include "files/core/worker_thread.h"

namespace baibian {

/// Runs a game's solver in the background: first a quick look, and then a long one if that might
/// say more. A solver that works differently for the long one has an adviseAtLength().
template <GameRules Rules>
class Adviser {
public:
    using Position = typename Rules::Position;
    using GameAdvice = SolverAdvice<typename Rules::Move, typename Rules::Detail>;
    using Listener = std::function<void(const GameAdvice&)>;

    /// `listener` hears the quick look, and the long one if there is one. The last is marked final.
    /// Asking again, or cancel(), ends the search and silences it.
    void ask(const Position& position, const Listener& listener)
    {
        search(position, quickLook, [=, this](const GameAdvice& quick) {
            if (!quick.isFinal) {
                search(position, longLook, [listener](GameAdvice advice) {
                    advice.isFinal = true;
                    listener(advice);
                });
            }
            listener(quick);
        });
    }

    void cancel() { m_job.cancel(); }

private:
    static constexpr std::chrono::milliseconds quickLook{170};
    static constexpr std::chrono::milliseconds longLook{10'000};

    void search(const Position& position, std::chrono::milliseconds time, const Listener& listener)
    {
        const auto job = [this, position, time](const std::stop_token& stop) {
            SearchBudget budget = budgetOf(time, stop);
            if constexpr (requires { m_solver.adviseAtLength(position, budget); }) {
                if (time == longLook)
                    return m_solver.adviseAtLength(position, budget);
            }
            return m_solver.advise(position, budget);
        };
        m_job.start(job, listener);
    }

    typename Rules::Solver m_solver; // Used only by m_job, which therefore has to die first.
    LatestJobRunner m_job;
};

} // namespace baibian
