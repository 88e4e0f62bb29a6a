#pragma once

#include "model/falling/runner.h"

namespace baibian::falling {

/// The game in figures and words: as it runs, at its end, and among the high scores. Every table
/// is a list of rows of strings.
class Scoreboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QString score READ score NOTIFY scoreChanged FINAL)
    Q_PROPERTY(QString level READ level NOTIFY changed FINAL)
    Q_PROPERTY(QString rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(bool isRace READ isRace NOTIFY changed FINAL)
    Q_PROPERTY(bool hasWon READ hasWon NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList summary READ summary NOTIFY standingsChanged FINAL)
    Q_PROPERTY(QVariantList standings READ standings NOTIFY standingsChanged FINAL)
    Q_PROPERTY(int rank READ rank NOTIFY standingsChanged FINAL)
    Q_PROPERTY(QString verdict READ verdict NOTIFY standingsChanged FINAL)

public:
    Scoreboard(const FallingSession& session, const Runner& runner);

    QString score() const;
    /// Empty in a mode that has only one.
    QString level() const;
    QString rows() const;
    bool isRace() const { return position().mode->isRace; }
    bool hasWon() const { return position().hasReachedGoal(); }
    QVariantList summary() const;
    /// The best games without help, and then the best with.
    QVariantList standings() const;
    /// Of the game just finished in the standings, from 1, or else 0.
    int rank() const;
    QString verdict() const;

signals:
    void scoreChanged();
    void changed();
    void standingsChanged();
    /// What the last piece achieved, the greatest first.
    void announced(const QStringList& feats, const QString& points);

private:
    const Position& position() const { return m_runner.controller().position(); }
    QList<Record> ranking(bool assisted) const;
    QString resultOf(const Record& record) const;
    void announce();

    const FallingSession& m_session;
    const Runner& m_runner;
};

} // namespace baibian::falling
