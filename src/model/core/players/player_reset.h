#pragma once

#include "model/core/players/player.h"

namespace baibian {

/// The parts of a player's data that a reset takes away.
struct ProgressResetPaths {
    QStringList files;    ///< These are files and folders inside the player's folder.
    QStringList settings; ///< These are the beginnings of the settings' keys.
};

/// Progress that has been moved out of a player's way, into a folder beside their files. The
/// player's games must be closed while progress is moved.
class StashedProgress {
public:
    /// Moves the player's progress into a new folder, which leaves them with none.
    StashedProgress(Player& player, FileStore& store, ProgressResetPaths locations);

    /// Gives this progress back to the player, and returns what they had instead.
    StashedProgress swapBack() const;

private:
    Player* m_player;
    FileStore* m_store;
    ProgressResetPaths m_locations;
    QString m_folder;
    QJsonObject m_settings;
};

} // namespace baibian
