#pragma once

#include "files/core/saved_game.h"

#include <functional>

// These templates convert between a game in memory and its save. Loading replays the moves, so a
// save cannot hold a position that the rules do not allow.

namespace baibian {

/// Rules under which a saved game may be over before its last move. Loading drops the rest.
template <class Rules>
concept MayFinishSooner = Rules::mayFinishSooner;

/// Returns the JSON key under which this game's saves keep AttemptInfo::gameData.
template <GameRules Rules>
QString saveDataKey()
{
    if constexpr (requires { Rules::saveDataKey; })
        return Rules::saveDataKey;
    return "gameData";
}

/// One try at a puzzle, from its start or from a restart.
template <GameRules Rules>
struct Attempt {
    MoveHistory<Rules> history;
    AttemptInfo info;
};

/// The content of one save: the current attempt, and perhaps the one before it.
template <GameRules Rules>
struct Attempts {
    Attempt<Rules> current;
    /// This is kept from a restart until the player's next move, so that undo can bring it back.
    std::optional<Attempt<Rules>> beforeRestart;
};

template <GameRules Rules>
HistoryStep<std::string> stepAsText(const HistoryStep<typename Rules::Move>& step)
{
    HistoryStep<std::string> text{{}, step.author, step.time};
    for (const auto& move : step.moves)
        text.moves.push_back(Rules::moveText(move));
    return text;
}

/// Copies the attempt's moves now, and returns a function that turns them into text on any thread.
template <GameRules Rules>
std::function<SavedAttempt()> snapshotOf(const Attempt<Rules>& attempt)
{
    return [start = attempt.history.start(), steps = attempt.history.steps(),
            cursor = attempt.history.cursor(), info = attempt.info] {
        SavedAttempt saved{.puzzle = Rules::puzzleText(start), .cursor = cursor, .info = info};
        for (const auto& step : steps)
            saved.steps.push_back(stepAsText<Rules>(step));
        return saved;
    };
}

/// Copies the attempts now, and returns a function that makes their save on any thread.
template <GameRules Rules>
std::function<QJsonObject()> snapshotOf(const Attempts<Rules>& attempts)
{
    return [current = snapshotOf(attempts.current),
            earlier = attempts.beforeRestart ? snapshotOf(*attempts.beforeRestart) : nullptr] {
        QJsonObject object{{"attempt", current().toJson(saveDataKey<Rules>())}};
        if (earlier)
            object.insert("beforeRestart", earlier().toJson(saveDataKey<Rules>()));
        return object;
    };
}

template <GameRules Rules>
std::optional<Attempt<Rules>> attemptFromJson(const QJsonValue& value)
{
    const auto saved = SavedAttempt::fromJson(value, saveDataKey<Rules>());
    const auto start = saved ? Rules::parsePuzzle(saved->puzzle) : std::nullopt;
    if (!saved || !start)
        return std::nullopt;
    MoveHistory<Rules> history(*start);
    for (const auto& step : saved->steps) {
        for (const std::string& text : step.moves) {
            if (MayFinishSooner<Rules> && Rules::isFinished(history.position()))
                break;
            const auto move = Rules::parseMove(text);
            const bool beginsStep = &text == &step.moves.front();
            if (!move
                || !(beginsStep ? history.play(*move, step.author, step.time)
                                : history.extend(*move)))
                return std::nullopt;
        }
    }
    history.seek(std::min(saved->cursor, history.steps().size()));
    return Attempt<Rules>{std::move(history), saved->info};
}

/// Reads a save, and returns std::nullopt unless it holds a legal game.
template <GameRules Rules>
std::optional<Attempts<Rules>> attemptsFromJson(const QJsonObject& object)
{
    auto current = attemptFromJson<Rules>(object["attempt"]);
    auto earlier = attemptFromJson<Rules>(object["beforeRestart"]);
    if (!current || earlier.has_value() != object.contains("beforeRestart"))
        return std::nullopt;
    // Undoing a restart does not rebuild the view, so both attempts must be on the same board.
    if (earlier && !Rules::haveSameBoard(earlier->history.start(), current->history.start()))
        return std::nullopt;
    return Attempts<Rules>{std::move(*current), std::move(earlier)};
}

} // namespace baibian
