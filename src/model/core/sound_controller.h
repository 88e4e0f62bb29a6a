#pragma once

#include "model/core/game_event.h"
#include "model/core/players/player_roster.h"

namespace baibian {

/// Chooses the sound for each game event, and holds the player's volume. The window plays the
/// sounds.
class SoundController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool muted READ isMuted NOTIFY changed FINAL)
    Q_PROPERTY(int volume READ volume WRITE setVolume NOTIFY changed FINAL)

public:
    static constexpr int maxVolume = 100;

    explicit SoundController(PlayerRoster& players);

    /// Returns the name of the event's file in data/sounds, or an empty string if it is silent.
    static QString soundOf(const GameEvent& event);
    void handleEvent(const GameEvent& event) { play(soundOf(event)); }

    bool isMuted() const;
    void setMuted(bool muted);
    int volume() const;
    /// Sets the volume, turns the sound on, and plays a sample.
    void setVolume(int volume);

signals:
    void changed();
    /// `gain` is the factor for the sound's samples, from 0 to 1.
    void soundRequested(const QString& name, qreal gain);

private:
    Settings& settings() const { return m_players.current()->settings(); }
    void play(const QString& name);

    PlayerRoster& m_players;
};

} // namespace baibian
