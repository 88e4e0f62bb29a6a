#pragma once

#include "engine/core/move_history.h"
#include "files/core/saved_game.h"

#include <optional>

// Between a game in memory and its save. Loading replays the moves, so a save can't hold a position
// that the rules don't allow.

namespace baibian {

/// Rules under which a saved game may be over before its last move. The rest is then dropped.
template <class Rules>
concept MayFinishSooner = Rules::mayFinishSooner;

template <GameRules Rules>
struct Attempt {
    MoveHistory<Rules> history;
    AttemptInfo notes;
};

template <GameRules Rules>
struct Attempts {
    Attempt<Rules> current;
    /// Kept from a restart until the next move, so that undo can bring it back.
    std::optional<Attempt<Rules>> beforeRestart;
};

/// Copies the moves now, and returns a function that spells them out on any thread.
template <GameRules Rules>
std::function<SavedAttempt()> spellLater(const Attempt<Rules>& attempt)
{
    return [start = attempt.history.start(), steps = attempt.history.steps(),
            cursor = attempt.history.cursor(), notes = attempt.notes] {
        SavedAttempt saved{.puzzle = Rules::puzzleText(start), .cursor = cursor, .notes = notes};
        for (const auto& step : steps) {
            saved.steps.push_back({{}, step.author});
            for (const auto& move : step.moves)
                saved.steps.back().moves.push_back(Rules::moveText(move));
        }
        return saved;
    };
}

template <GameRules Rules>
std::function<SavedGame()> spellLater(const Attempts<Rules>& attempts)
{
    std::function<SavedAttempt()> beforeRestart;
    if (attempts.beforeRestart)
        beforeRestart = spellLater(*attempts.beforeRestart);
    return [current = spellLater(attempts.current), beforeRestart] {
        return SavedGame{current(), beforeRestart ? std::optional(beforeRestart()) : std::nullopt};
    };
}

template <GameRules Rules>
std::optional<Attempt<Rules>> replayAttempt(const SavedAttempt& saved)
{
    const auto start = Rules::parsePuzzle(saved.puzzle);
    if (!start)
        return std::nullopt;
    MoveHistory<Rules> history(*start);
    for (const auto& step : saved.steps) {
        for (const std::string& text : step.moves) {
            if (MayFinishSooner<Rules> && Rules::isFinished(history.position()))
                break;
            const auto move = Rules::parseMove(text);
            const bool beginsStep = &text == &step.moves.front();
            if (!move || !(beginsStep ? history.play(*move, step.author) : history.extend(*move)))
                return std::nullopt;
        }
    }
    history.seek(std::min(saved.cursor, history.steps().size()));
    return Attempt<Rules>{std::move(history), saved.notes};
}

/// Nothing unless the save is a legal game.
template <GameRules Rules>
std::optional<Attempts<Rules>> replayGame(const SavedGame& saved)
{
    auto current = replayAttempt<Rules>(saved.attempt);
    auto earlier = saved.beforeRestart ? replayAttempt<Rules>(*saved.beforeRestart) : std::nullopt;
    if (!current || earlier.has_value() != saved.beforeRestart.has_value())
        return std::nullopt;
    // Undo changes the position and not the view, so both have to fit the same one.
    if (earlier && !Rules::haveSameBoard(earlier->history.start(), current->history.start()))
        return std::nullopt;
    return Attempts<Rules>{std::move(*current), std::move(earlier)};
}

} // namespace baibian
