#pragma once

#include "files/core/dropped_entry_text.h"
#include "files/core/incremental_history_encoder.h"
#include <functional>
#include <memory>

// These templates convert between a game in memory and its save. Loading replays the moves, so a
// save cannot hold a position that the rules do not allow.

namespace baibian {

/// Rules under which a replayed game may be over before its last saved move, which is no sign of
/// damage. Loading drops the rest.
template <class Rules>
concept IgnoresMovesAfterFinish = Rules::mayFinishSooner;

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
    /// Only the thread that writes the saves uses the encoder.
    std::shared_ptr<IncrementalHistoryEncoder<Rules>> encoder =
        std::make_shared<IncrementalHistoryEncoder<Rules>>();
};

/// The content of one save: the current attempt, and perhaps the one before it.
template <GameRules Rules>
struct Attempts {
    Attempt<Rules> current;
    /// This is kept from a restart until the player's next move, so that undo can bring it back.
    std::optional<Attempt<Rules>> beforeRestart;
};

/// Copies the attempt's moves now, and returns a function that turns them into JSON on the
/// store's thread.
template <GameRules Rules>
std::function<QJsonObject()> snapshotOf(const Attempt<Rules>& attempt)
{
    // The steps are shared, because a std::function may be copied on its way to the thread.
    const auto steps =
        std::make_shared<typename IncrementalHistoryEncoder<Rules>::Steps>(attempt.history.steps());
    return [steps, start = attempt.history.start(), cursor = attempt.history.cursor(),
            info = attempt.info, encoder = attempt.encoder] {
        const SavedAttempt saved{
            .puzzle = Rules::puzzleText(start), .cursor = cursor, .info = info};
        QJsonObject object = saved.toJson(saveDataKey<Rules>());
        object.insert("steps", encoder->encode(*steps));
        return object;
    };
}

/// Copies the attempts now, and returns a function that makes their save on the store's thread.
template <GameRules Rules>
std::function<QJsonObject()> snapshotOf(const Attempts<Rules>& attempts)
{
    return [current = snapshotOf(attempts.current),
            earlier = attempts.beforeRestart ? snapshotOf(*attempts.beforeRestart) : nullptr] {
        QJsonObject object{{"attempt", current()}};
        if (earlier)
            object.insert("beforeRestart", earlier());
        return object;
    };
}

/// Passes each saved move to `play`, with its step and whether it begins that step. It stops at the
/// first move that cannot be parsed or that `play` refuses.
template <GameRules Rules, class Play>
void replayMoves(const SavedAttempt& saved, DroppedEntries& dropped, Play play)
{
    std::size_t number = 0;
    for (const auto& step : saved.steps) {
        for (const std::string& text : step.moves) {
            ++number;
            const auto move = Rules::parseMove(text);
            if (!move || !play(*move, step, &text == &step.moves.front())) {
                dropped.append(DroppedEntryText::movesFrom(number, text));
                return;
            }
        }
    }
}

template <GameRules Rules>
std::optional<Attempt<Rules>> attemptFromJson(const QJsonValue& value, DroppedEntries& dropped)
{
    const auto saved = SavedAttempt::fromJson(value, saveDataKey<Rules>(), dropped);
    const auto start = saved ? Rules::parsePuzzle(saved->puzzle) : std::nullopt;
    if (!saved || !start)
        return std::nullopt;

    Attempt<Rules> attempt{MoveHistory<Rules>(*start), saved->info};
    MoveHistory<Rules>& history = attempt.history;
    replayMoves<Rules>(*saved, dropped, [&](const auto& move, const auto& step, bool beginsStep) {
        if (IgnoresMovesAfterFinish<Rules> && Rules::isFinished(history.position()))
            return true;
        return beginsStep ? history.play(move, step.author, step.time) : history.extend(move);
    });
    // The loaded JSON is reused for the next save only if every step is sure to have been replayed.
    if (dropped.isEmpty() && !Rules::isFinished(history.position()))
        *attempt.encoder = {history.steps(), value["steps"].toArray()};
    history.seek(std::min(saved->cursor, history.steps().size()));
    return attempt;
}

/// Reads as much of a save as makes a legal game, and returns std::nullopt if nothing does.
template <GameRules Rules>
std::optional<Attempts<Rules>> attemptsFromJson(const QJsonObject& object, DroppedEntries& dropped)
{
    auto current = attemptFromJson<Rules>(object["attempt"], dropped);
    auto earlier = attemptFromJson<Rules>(object["beforeRestart"], dropped);
    // Undoing a restart does not rebuild the view, so both attempts must be on the same board.
    if (current && earlier
        && !Rules::haveSameBoard(earlier->history.start(), current->history.start()))
        earlier.reset();
    if (!earlier && object.contains("beforeRestart"))
        dropped.append(DroppedEntryText::earlierAttempt());
    if (current)
        return Attempts<Rules>{std::move(*current), std::move(earlier)};
    dropped.append(DroppedEntryText::attempt());
    return earlier ? std::optional(Attempts<Rules>{std::move(*earlier)}) : std::nullopt;
}

} // namespace baibian
