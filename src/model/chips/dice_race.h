#pragma once

#include "model/chips/chips_session.h"

namespace baibian::chips {

/// A race for two, who solve the same roll of the dice in turn. The faster one wins.
///
/// Each turn is a saved game of the session, without help. The rest is kept in the settings, so an
/// unfinished race is still there after another level has been played.
class DiceRace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int turn READ turn NOTIFY changed FINAL)
    Q_PROPERTY(bool isOver READ isOver NOTIFY changed FINAL)
    Q_PROPERTY(bool hasBegun READ hasBegun NOTIFY changed FINAL)
    Q_PROPERTY(bool isOnBoard READ isOnBoard NOTIFY changed FINAL)
    Q_PROPERTY(QStringList names READ names NOTIFY changed FINAL)
    Q_PROPERTY(QStringList avatars READ avatars NOTIFY changed FINAL)
    Q_PROPERTY(QStringList results READ results NOTIFY changed FINAL)
    Q_PROPERTY(QString timeToBeat READ timeToBeat NOTIFY changed FINAL)
    Q_PROPERTY(int winner READ winner NOTIFY changed FINAL)

public:
    static constexpr int racers = 2;

    DiceRace(ChipsSession& session, const AppServices& services);

    /// Returns the key of the save and the records of this racer's turn.
    static QString keyOfTurn(int racer) { return QString("race-%1").arg(racer + 1); }

    static bool isKeyOfTurn(const QString& key)
    {
        return key == keyOfTurn(0) || key == keyOfTurn(1);
    }
    static constexpr auto setting = "chips/race";

    void handleEvent(const GameEvent& event);
    /// Goes back to the race if it was showing when the program last ended.
    void resume();
    /// Shows the unfinished race, or else a new one.
    void show();
    Q_INVOKABLE void beginNew();
    /// Opens the board for the racer whose turn it is, and starts their clock.
    Q_INVOKABLE void startTurn();
    /// Ends the turn without a time. It returns a function that takes that back, unless the race
    /// has gone on since.
    std::function<void()> giveUp();
    /// Notes that the player has gone on to something else.
    void leave();

    /// Returns whose turn it is. The current player is 0, and their partner is 1.
    int turn() const { return std::min(racers - 1, static_cast<int>(m_times.size())); }
    bool isOver() const { return m_times.size() >= racers; }
    bool hasBegun() const { return m_isTurnStarted || !m_times.isEmpty(); }
    bool isOnBoard() const { return isKeyOfTurn(m_session.saveKey()); }
    QStringList names() const { return m_players.namesWith(partner()); }
    QStringList avatars() const { return m_players.avatarsWith(partner()); }
    /// Returns each racer's time as text, which is empty until their turn is over.
    QStringList results() const;
    /// Returns the first racer's time, or an empty string if they have none.
    QString timeToBeat() const
    {
        return m_times.value(0, gaveUp) == gaveUp ? QString() : results().first();
    }
    /// Returns the racer who has won, or -1 while the race is on or if nobody has.
    int winner() const;

signals:
    void changed();
    /// Emitted when the player has closed the race's screen.
    void dismissed();

private:
    static constexpr qint64 gaveUp = -1;

    /// Returns the second racer, who cannot be changed once the first turn has started.
    const Player* partner() const
    {
        return hasBegun() ? m_players.withId(m_partnerId) : m_players.partner();
    }
    void showCurrentTurn();
    void endTurn(qint64 milliseconds);
    void save();

    ChipsSession& m_session;
    const PlayerRoster& m_players;
    Settings& m_settings;
    AppScreen m_screen;
    std::optional<Puzzle> m_puzzle;
    QList<qint64> m_times; // These are the milliseconds of the turns that are over.
    int m_partnerId = 0;
    bool m_isTurnStarted = false;
    bool m_resumesAtStart = false;
};

} // namespace baibian::chips
