#pragma once

#include "model/falling/runner.h"

namespace baibian::falling {

/// With the language's separators between thousands.
QString grouped(qint64 number);

/// The game in figures and words, as it runs and at its end.
class Scoreboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QString score READ score NOTIFY scoreChanged FINAL)
    Q_PROPERTY(QString level READ level NOTIFY changed FINAL)
    Q_PROPERTY(QString rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(bool isRace READ isRace NOTIFY changed FINAL)
    Q_PROPERTY(bool hasWon READ hasWon NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList summary READ summary NOTIFY summaryChanged FINAL)
    Q_PROPERTY(QString result READ result NOTIFY summaryChanged FINAL)

public:
    Scoreboard(const FallingSession& session, const Runner& runner);

    QString score() const;
    /// Empty in a mode that has only one.
    QString level() const;
    QString rows() const;
    bool isRace() const { return position().mode->isRace; }
    bool hasWon() const { return position().hasReachedGoal(); }
    /// The one figure that counts, and then pairs of a title and a value.
    QString result() const;
    QVariantList summary() const;

signals:
    void scoreChanged();
    void changed();
    void summaryChanged();
    /// What the last piece achieved, the greatest first.
    void announced(const QStringList& feats, const QString& points);

private:
    const Position& position() const { return m_runner.controller().position(); }
    void announce();

    const FallingSession& m_session;
    const Runner& m_runner;
};

} // namespace baibian::falling
