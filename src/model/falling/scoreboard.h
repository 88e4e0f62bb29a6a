#pragma once

#include "model/falling/game_loop.h"

namespace baibian::falling {

/// Formats a number with the language's separator between thousands.
QString grouped(qint64 number);

/// The score, level and statistics of a Falling Blocks game, formatted for display.
class Scoreboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString score READ score NOTIFY scoreChanged FINAL)
    Q_PROPERTY(QString level READ level NOTIFY changed FINAL)
    Q_PROPERTY(QString rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(bool isRace READ isRace NOTIFY changed FINAL)
    Q_PROPERTY(bool showsTime READ showsTime NOTIFY changed FINAL)
    Q_PROPERTY(bool hasWon READ hasWon NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList summary READ summary NOTIFY summaryChanged FINAL)
    Q_PROPERTY(QString result READ result NOTIFY summaryChanged FINAL)

public:
    Scoreboard(const FallingSession& session, const GameLoop& loop, const Player& player);

    QString score() const;
    /// Returns the level, or an empty string in a mode without levels.
    QString level() const;
    QString rows() const;
    bool isRace() const { return position().mode->isRace; }
    bool showsTime() const { return isRace() || m_player.showsClock(); }
    bool hasWon() const { return position().hasReachedGoal(); }
    /// Returns the headline result of a finished game, which is its score or its time.
    QString result() const;
    QVariantList summary() const;

signals:
    void scoreChanged();
    void changed();
    void summaryChanged();
    /// Emitted with what the last piece achieved, the most important first.
    void announced(const QStringList& achievements, const QString& points);

private:
    const Position& position() const { return m_loop.controller().position(); }
    void announce();

    const FallingSession& m_session;
    const GameLoop& m_loop;
    const Player& m_player;
};

} // namespace baibian::falling
