#pragma once

#include "files/core/file_store.h"

#include <QCoreApplication>

namespace baibian {

/// Who a player is, and what a grown-up has hidden from them.
struct PlayerProfile {
    static constexpr FileFormat format{"baibian-player", 1};
    static constexpr auto fileName = "player.json";
    static constexpr int maxNameLength = 30;
    static constexpr int maxPlayers = 60;

    enum class Experience { Unknown, Beginner, Experienced };

    QString name; ///< It is empty if the player has never been given a name.
    QString avatar = avatars().first();
    Experience experience = Experience::Unknown;
    bool hidesAnswer = false;
    bool hidesEditor = false;
    bool hidesFiles = false;
    bool isRemoved = false; ///< A removed player is not listed, but their files are kept.
    /// Other players' records refer to this random number, which stays the same on another
    /// computer. It is 0 for a first player who has always been alone.
    int id = 0;

    /// Returns the avatars' ids. An avatar's icon is named "avatar-" and its id.
    static const QStringList& avatars();
    /// Returns the name without surplus spaces and control characters.
    static QString cleanedName(const QString& typed);
    /// Returns why no player can have this name, or an empty string if one can.
    static QString nameError(const QString& typed);

    /// Reads a profile. A value that is missing or unusable gets its default.
    static PlayerProfile fromJson(const QJsonObject& object);
    QJsonObject toJson() const;

    bool operator==(const PlayerProfile&) const = default;

    Q_DECLARE_TR_FUNCTIONS(PlayerProfile)
};

} // namespace baibian
