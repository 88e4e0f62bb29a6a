#pragma once

#include "files/core/players/player_profile.h"
#include "files/core/settings.h"

#include <QtQml/qqmlregistration.h>

namespace baibian {

/// One player: their profile, their settings and the folder of their saves and records.
class Player : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString name READ name NOTIFY changed FINAL)
    Q_PROPERTY(QString avatar READ avatar NOTIFY changed FINAL)
    Q_PROPERTY(bool showsClock READ showsClock NOTIFY changed FINAL)
    Q_PROPERTY(bool hidesFiles READ hidesFiles NOTIFY changed FINAL)
    Q_PROPERTY(bool hidesEditor READ hidesEditor NOTIFY changed FINAL)

public:
    /// The first player's files lie directly in the data folder and the settings folder.
    static constexpr int firstNumber = 1;
    /// Every other player has a folder inside this one, which is named by their number.
    static constexpr auto playersFolder = "players";

    Player(int number, FileStore& store, FileStore& settingsStore, QObject* parent);

    /// Reads the profile and the settings. Call it only before any other use of the stores.
    void load();
    int number() const { return m_number; }
    /// Returns the path of one of the player's files, relative to the data folder.
    QString pathOf(const QString& file) const;
    Settings& settings() { return m_settings; }
    const PlayerProfile& profile() const { return m_profile; }
    void setProfile(const PlayerProfile& profile);

    /// Returns the player's name, or a numbered one if they have none.
    QString name() const;
    int id() const { return m_profile.id; }
    QString avatar() const { return m_profile.avatar; }
    bool isBeginner() const { return m_profile.experience == PlayerProfile::Experience::Beginner; }
    bool hidesEditor() const { return m_profile.hidesEditor; }
    bool hidesFiles() const { return m_profile.hidesFiles; }
    bool showsClock() const;
    void setShowsClock(bool shows);

signals:
    void changed();

private:
    int m_number;
    FileStore& m_store;
    Settings m_settings;
    PlayerProfile m_profile;
};

} // namespace baibian
