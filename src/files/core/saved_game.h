#pragma once

#include "engine/core/move_history.h"
#include "files/core/file_store.h"

#include <QJsonObject>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace baibian {

/// What is known about an attempt besides its moves. Undo changes none of it but `inFlight`.
struct AttemptInfo {
    std::chrono::milliseconds time{0};
    bool assisted = false;
    bool recorded = false; ///< It has been finished once, and its result is in the records.
    QString category;      ///< What its result is filed under, if not the key of its save.
    QString inFlight;      ///< A move that has begun and is not made yet, in the game's own words.
    QString opponent;      ///< Whom it is played against, likewise.

    /// What has changed since a save that holds `timeInSave`, in a few bytes.
    QByteArray jotting(std::chrono::milliseconds timeInSave) const;
    /// Ignores a jotting that continues another save.
    void catchUp(const QByteArray& jotting);

    bool operator==(const AttemptInfo&) const = default;
};

struct SavedAttempt {
    std::string puzzle;
    std::vector<Step<std::string>> steps;
    std::size_t cursor = 0;
    AttemptInfo notes;
};

/// A saved game, with its puzzle and moves as text that only the game's rules can parse.
struct SavedGame {
    static constexpr FileFormat format{"baibian-save", 1};

    SavedAttempt attempt;
    std::optional<SavedAttempt> beforeRestart;

    static std::optional<SavedGame> fromJson(const QJsonObject& object);
    QJsonObject toJson() const;
};

} // namespace baibian
