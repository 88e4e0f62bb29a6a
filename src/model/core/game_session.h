#pragma once

#include "files/core/puzzle_code.h"
#include "model/core/replay.h"
#include "model/core/session.h"

#include <QDeadlineTimer>

namespace baibian {

template <GameRules Rules>
QString gameId()
{
    return QString::fromLatin1(Rules::id.data(), std::ssize(Rules::id));
}

/// The half of a session that knows the types of one game.
template <GameRules Rules>
class GameSession final : public Session {
public:
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;
    using GameAdvice = Advice<Move, typename Rules::Detail>;

    explicit GameSession(const Services& services) : Session(gameId<Rules>(), services) {}
    ~GameSession() override { leavePuzzle(); }
    Q_DISABLE_COPY_MOVE(GameSession)

    /// Opens a puzzle as it was left. The present one stays until the save has been read; then
    /// `arriving` is called, just before opened(). A later call replaces one still under way.
    void open(const Position& start, std::function<void()> arriving = [] {})
    {
        const int ticket = ++m_openTicket;
        const std::string text = Rules::puzzleText(start);
        if (puzzleKey(text) == key())
            return arriving();

        const auto enter = [=, this](std::optional<Attempts<Rules>> saved) {
            if (ticket != m_openTicket)
                return;
            leavePuzzle();
            emit closing();
            m_attempts = std::make_unique<Attempts<Rules>>(
                saved ? std::move(*saved) : Attempts<Rules>{{History<Rules>(start), {}}, {}});
            arriving();
            enterPuzzle(text, m_attempts->current.notes);
        };
        saves().load(
            puzzleKey(text),
            [start](const SavedGame& saved) { return replay<Rules>(start, saved); }, enter);
    }

    /// Not while the phase is Loading.
    const Position& position() const { return history().position(); }
    /// For the position, at the time of advised().
    const GameAdvice& advice() const { return m_advice; }

    /// False for an illegal move.
    bool play(const Move& move)
    {
        if (!m_attempts || !history().play(move, Author::Player))
            return false;
        m_attempts->beforeRestart.reset();
        playerHasMoved();
        return true;
    }

private:
    History<Rules>& history() const { return m_attempts->current.history; }

    Progress progress() const override
    {
        if (!m_attempts)
            return {};
        return {.isOpen = true,
                .hasSteps = !history().steps().empty(),
                .canUndo = history().canUndo() || m_attempts->beforeRestart.has_value(),
                .canRedo = history().canRedo(),
                .isFinished = Rules::isFinished(position()),
                .endsInAnswer = history().lastStepIsBy(Author::Answer),
                .moves = static_cast<int>(history().moveCount())};
    }

    void stepBack(AttemptNotes& notes) override
    {
        if (history().canUndo()) {
            history().seek(history().cursor() - 1);
        } else if (auto earlier = std::exchange(m_attempts->beforeRestart, std::nullopt)) {
            // Help taken since the restart is help with the earlier attempt too.
            earlier->notes.assisted = earlier->notes.assisted || notes.assisted;
            m_attempts->current = std::move(*earlier);
            notes = m_attempts->current.notes;
        }
    }

    void stepForward() override { history().seek(history().cursor() + 1); }

    void startOver(AttemptNotes& notes) override
    {
        History<Rules> fresh(history().start());
        if (!history().steps().empty())
            m_attempts->beforeRestart = {std::move(history()), notes};
        history() = std::move(fresh);
        notes = {};
    }

    void seekAdvice(Request request) override
    {
        if (!m_advice.line.empty())
            return adviceIsReady(request);
        const auto search = [this, asked = position()](const std::stop_token& stop) {
            const QDeadlineTimer deadline(longestSearch);
            Budget budget([&] { return stop.stop_requested() || deadline.hasExpired(); });
            return m_solver.advise(asked, budget);
        };
        m_search.start(search, [this, request](GameAdvice advice) {
            m_advice = std::move(advice);
            adviceIsReady(request);
        });
    }

    void forgetAdvice() override
    {
        m_search.cancel();
        m_advice = {};
    }

    bool beginAnswer() override
    {
        m_answer = m_advice.line;
        m_answerMovesPlayed = 0;
        return !m_answer.empty();
    }

    bool playAnswerMove() override
    {
        const Move& move = m_answer[m_answerMovesPlayed];
        const bool isLegal = m_answerMovesPlayed == 0 ? history().play(move, Author::Answer)
                                                      : history().extend(move);
        m_attempts->beforeRestart.reset();
        return isLegal && ++m_answerMovesPlayed < m_answer.size();
    }

    std::function<SavedGame()> snapshot(const AttemptNotes& notes) override
    {
        m_attempts->current.notes = notes;
        return spellLater(*m_attempts);
    }

    static constexpr std::chrono::seconds longestSearch{10};

    std::unique_ptr<Attempts<Rules>> m_attempts;
    int m_openTicket = 0;
    GameAdvice m_advice;
    std::vector<Move> m_answer;
    std::size_t m_answerMovesPlayed = 0;

    typename Rules::Solver m_solver; // Used only by m_search, which therefore has to die first.
    LatestJob m_search;
};

} // namespace baibian
