#pragma once

#include "model/falling/scoreboard.h"

namespace baibian::falling {

/// How the open game compares with the player's best: its splits, and its result once it is over.
class PersonalBestComparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString best READ best NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList splits READ splits NOTIFY changed FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    Q_PROPERTY(QString result READ result NOTIFY changed FINAL)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList figures READ figures NOTIFY changed FINAL)
    Q_PROPERTY(int rank READ rank NOTIFY changed FINAL)
    Q_PROPERTY(bool isNewBest READ isNewBest NOTIFY changed FINAL)
    Q_PROPERTY(bool isSolvedPuzzle READ isSolvedPuzzle NOTIFY changed FINAL)

public:
    PersonalBestComparison(const FallingSession& session, const GameLoop& loop,
                           const Scoreboard& own, const Scoreboard& rival);

    /// Returns the best unassisted result of such games, or an empty string in a mode without one.
    QString best() const;
    /// Returns a Sprint's splits. Each has its `rows`, its `time`, its `difference` from the best
    /// other Sprint, and whether it `isAhead`. One that is not reached yet has that Sprint's time.
    QVariantList splits() const;

    QString title() const;
    QString result() const;
    QString verdict() const;
    /// Returns the statistics of a finished game, as pairs of a title and a value.
    QVariantList figures() const;
    /// Returns the finished game's place among the five best, from 1, or 0 if it has none.
    int rank() const;
    /// Whether the finished game is the best one, and has cleared a row.
    bool isNewBest() const;
    bool isSolvedPuzzle() const;

signals:
    void changed();

private:
    const Mode& mode() const { return m_loop.mode(); }
    const Position& position() const { return m_loop.controller().position(); }
    bool isRanked() const;
    QList<Record> ranking() const;

    const FallingSession& m_session;
    const GameLoop& m_loop;
    const Scoreboard& m_own;
    const Scoreboard& m_rival;
};

} // namespace baibian::falling
