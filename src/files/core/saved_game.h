#pragma once

#include "engine/core/move_history.h"
#include "files/core/file_store.h"

#include <QJsonObject>
#include <QString>

#include <chrono>
#include <optional>
#include <string>

namespace baibian {

/// Everything that is stored about an attempt besides its moves. Undo does not change it.
struct AttemptInfo {
    std::chrono::milliseconds time{0};
    bool assisted = false;
    bool recorded = false; ///< The attempt has been finished once, and its result is recorded.
    QString category;      ///< If set, the result is recorded under it instead of the save's key.
    QString gameData;      ///< This is a game-specific token, which shared code only stores.
    int droppedSteps = 0;  ///< This many steps were removed from the start of the history.
    int undoneMoves = 0;   ///< This many moves were undone and then replaced by others.

    /// Returns a few bytes that bring a save made at `timeInSave` up to date.
    QByteArray toClockFile(std::chrono::milliseconds timeInSave) const;
    /// Takes the time and the game's data from a note, unless it belongs to another save.
    void applyClockFile(const QByteArray& note);

    bool operator==(const AttemptInfo&) const = default;
};

/// One attempt at a puzzle, with the puzzle and the moves as text that only the game can parse.
struct SavedAttempt {
    std::string puzzle;
    std::vector<HistoryStep<std::string>> steps;
    std::size_t cursor = 0;
    AttemptInfo info;

    /// Reads an attempt. `dataKey` is the JSON key that this game uses for AttemptInfo::gameData.
    static std::optional<SavedAttempt> fromJson(const QJsonValue& value, const QString& dataKey,
                                                DroppedEntries& dropped);
    QJsonObject toJson(const QString& dataKey) const;
    static QJsonObject stepToJson(const HistoryStep<std::string>& step);
};

inline constexpr FileFormat saveFormat{"baibian-save", 1};

} // namespace baibian
