#pragma once

#include "engine/core/history.h"
#include "files/core/saved_game.h"

#include <optional>

// Between a game in memory and its save. Loading replays the moves, so a save can't hold a position
// that the rules don't allow.

namespace baibian {

template <GameRules Rules>
struct Attempt {
    History<Rules> history;
    AttemptNotes notes;
};

template <GameRules Rules>
struct Attempts {
    Attempt<Rules> current;
    /// Kept from a restart until the next move, so that undo can bring it back.
    std::optional<Attempt<Rules>> beforeRestart;
};

/// Copies the moves now, and returns a function that spells them out on any thread.
template <GameRules Rules>
auto spellLater(const Attempt<Rules>& attempt)
{
    return [steps = attempt.history.steps(), cursor = attempt.history.cursor(),
            notes = attempt.notes] {
        SavedAttempt saved{.cursor = cursor, .notes = notes};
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
    return [puzzle = Rules::puzzleText(attempts.current.history.start()),
            current = spellLater(attempts.current), beforeRestart] {
        return SavedGame{puzzle, current(),
                         beforeRestart ? std::optional(beforeRestart()) : std::nullopt};
    };
}

template <GameRules Rules>
std::optional<Attempt<Rules>> replay(const typename Rules::Position& start,
                                     const SavedAttempt& saved)
{
    History<Rules> history(start);
    for (const auto& step : saved.steps) {
        for (const std::string& text : step.moves) {
            const auto move = Rules::parseMove(text);
            const bool beginsStep = &text == &step.moves.front();
            if (!move || !(beginsStep ? history.play(*move, step.author) : history.extend(*move)))
                return std::nullopt;
        }
    }
    history.seek(saved.cursor);
    return Attempt<Rules>{std::move(history), saved.notes};
}

/// Nothing unless the save is a legal game from this start.
template <GameRules Rules>
std::optional<Attempts<Rules>> replay(const typename Rules::Position& start, const SavedGame& saved)
{
    auto current = replay<Rules>(start, saved.attempt);
    if (!current || saved.puzzle != Rules::puzzleText(start))
        return std::nullopt;
    Attempts<Rules> attempts{std::move(*current), std::nullopt};
    if (saved.beforeRestart) {
        attempts.beforeRestart = replay<Rules>(start, *saved.beforeRestart);
        if (!attempts.beforeRestart)
            return std::nullopt;
    }
    return attempts;
}

} // namespace baibian
