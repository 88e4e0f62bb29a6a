#pragma once

#include "model/falling/game_loop.h"

namespace baibian::falling {

/// The counters beside one well, formatted for display. A counter that the mode lacks is empty.
class Scoreboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString score READ score NOTIFY scoreChanged FINAL)
    Q_PROPERTY(QString level READ level NOTIFY changed FINAL)
    Q_PROPERTY(QString rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(QString time READ time NOTIFY timeChanged FINAL)
    Q_PROPERTY(QString piecesPerSecond READ piecesPerSecond NOTIFY rateChanged FINAL)
    Q_PROPERTY(QString keysPerPiece READ keysPerPiece NOTIFY changed FINAL)
    Q_PROPERTY(QString faults READ faults NOTIFY changed FINAL)
    Q_PROPERTY(QString sent READ sent NOTIFY changed FINAL)
    Q_PROPERTY(QString name READ name NOTIFY changed FINAL)
    Q_PROPERTY(QString avatar READ avatar NOTIFY changed FINAL)
    Q_PROPERTY(int roundsWon READ roundsWon NOTIFY changed FINAL)
    Q_PROPERTY(bool hasWonRound READ hasWonRound NOTIFY changed FINAL)

public:
    Scoreboard(const FallingSession& session, const GameLoop& loop, const PlayerRoster& players,
               Side side);

    QString score() const;
    QString level() const;
    /// Returns the cleared rows, with the goal if there is one. Dig counts only the grey ones.
    QString rows() const;
    /// Returns the time played, to the millisecond in a race, or the time left if there is a limit.
    QString time() const;
    QString piecesPerSecond() const;
    QString keysPerPiece() const;
    QString faults() const;

    /// These describe a side of a match.
    QString sent() const;
    QString name() const;
    QString avatar() const;
    int roundsWon() const;
    bool hasWonRound() const;

signals:
    void scoreChanged();
    void changed();
    void timeChanged();
    void rateChanged();
    /// Emitted with what the last piece achieved, the most important first.
    void announced(const QStringList& achievements, const QString& points);

private:
    const Position& position() const { return m_loop.controller(m_side).position(); }
    const Mode& mode() const { return m_loop.mode(); }
    const GameState::Match* match() const;
    bool isComputer() const;
    bool showsClock() const;
    bool showsKeys() const;
    void announce();

    const FallingSession& m_session;
    const GameLoop& m_loop;
    const PlayerRoster& m_players;
    Side m_side;
    QTimer m_raceClock;
};

} // namespace baibian::falling
