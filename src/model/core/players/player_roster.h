#pragma once

#include "model/core/players/player.h"

namespace baibian {

/// All players, which of them is playing, and who joins them in a game for two.
class PlayerRoster : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList all READ allForQml NOTIFY membersChanged FINAL)
    Q_PROPERTY(bool hasSeveral READ hasSeveral NOTIFY membersChanged FINAL)
    Q_PROPERTY(baibian::Player* current READ current NOTIFY changed FINAL)
    Q_PROPERTY(baibian::Player* partner READ partner WRITE setPartner NOTIFY changed FINAL)

public:
    /// This key of a player's settings holds the game that they played last.
    static constexpr auto lastGameSetting = "game";
    /// These keys of windowSettings() belong to no player.
    static constexpr auto geometrySetting = "geometry";
    static constexpr auto folderSetting = "openFolder";
    static constexpr auto textSizeSetting = "textSize";
    static constexpr auto darkDesktopSetting = "darkDesktop";

    PlayerRoster(FileStore& store, FileStore& settingsStore);

    /// Reads all players. Call it only before any other use of the stores.
    void load();
    /// Returns the players that have not been removed, the oldest first. There is always one.
    QList<Player*> all() const;
    QVariantList allForQml() const { return QVariant::fromValue(all()).value<QVariantList>(); }
    bool hasSeveral() const { return all().size() > 1; }
    bool hasRoomFor(qsizetype more) const
    {
        return all().size() + more <= PlayerProfile::maxPlayers;
    }
    static QString noRoomText();
    /// Returns the player with this name in any case, or null if there is none.
    Player* find(const QString& name) const;

    Player* current() const { return m_current; }
    void setCurrent(Player& player);
    /// Returns the second player of a game for two, or null for a guest.
    Player* partner() const;
    void setPartner(Player* partner);
    /// Makes the next or the previous player the partner. The guest comes after the last one.
    Q_INVOKABLE void stepPartner(int step);
    /// Returns the player with this id, or null if there is none.
    Player* withId(int id) const;
    /// These return the names and avatars of the current player and `other`, who is null for a
    /// guest.
    QStringList namesWith(const Player* other) const;
    QStringList avatarsWith(const Player* other) const;

    /// Returns the settings that all players share. They are stored with the first player's.
    Settings& windowSettings() const { return m_players.first()->settings(); }
    /// Returns a player's settings without those of the window.
    static QJsonObject settingsWithoutWindowKeys(Player& player);

    /// Adds a player who begins with the current player's language, theme and sound.
    Player& add(const PlayerProfile& profile);
    /// Adds a player whose files are waiting in `folder`. A name that is taken gets a number.
    Player& addImported(PlayerProfile profile, const QJsonObject& settings, const QString& folder);
    /// Returns the first avatar that as few players have as possible.
    QString leastUsedAvatar() const;
    void setRemoved(Player& player, bool isRemoved);
signals:
    void membersChanged();
    /// Emitted when the current player, the partner, or anybody's profile has changed.
    void changed();

private:
    Player& append(int number);
    QString unusedName(const QString& wanted) const;
    int unusedId() const;

    FileStore& m_store;
    FileStore& m_settingsStore;
    QList<Player*> m_players; // This includes the removed ones.
    Player* m_current = nullptr;
};

} // namespace baibian
