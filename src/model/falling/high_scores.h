#pragma once

#include "model/falling/game_loop.h"

namespace baibian::falling {

/// The best games of the open mode, and the rank of the game just finished.
class HighScores : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList best READ best NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList assisted READ assisted NOTIFY changed FINAL)
    Q_PROPERTY(int rank READ rank NOTIFY changed FINAL)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)

public:
    HighScores(const FallingSession& session, const GameLoop& loop);

    /// Returns the five best unassisted games, as pairs of a title and a result.
    QVariantList best() const;
    QVariantList assisted() const;
    /// Returns the finished game's place among the best, from 1, or 0 if it has none.
    int rank() const;
    QString verdict() const;

signals:
    void changed();

private:
    const Position& position() const { return m_loop.controller().position(); }
    bool isRace() const { return position().mode->isRace; }
    QList<Record> ranking(bool assisted) const;
    QString resultOf(const Record& record) const;

    const FallingSession& m_session;
    const GameLoop& m_loop;
};

} // namespace baibian::falling
