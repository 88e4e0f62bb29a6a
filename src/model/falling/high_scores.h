#pragma once

#include "model/falling/runner.h"

namespace baibian::falling {

/// The best games of the open mode, and where the one just finished stands among them.
class HighScores : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QVariantList best READ best NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList assisted READ assisted NOTIFY changed FINAL)
    Q_PROPERTY(int rank READ rank NOTIFY changed FINAL)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)

public:
    HighScores(const FallingSession& session, const Runner& runner);

    /// Rows of a title and a result: five without help, and at most one with.
    QVariantList best() const;
    QVariantList assisted() const;
    /// From 1, or else 0.
    int rank() const;
    QString verdict() const;

signals:
    void changed();

private:
    const Position& position() const { return m_runner.controller().position(); }
    bool isRace() const { return position().mode->isRace; }
    QList<Record> ranking(bool assisted) const;
    QString resultOf(const Record& record) const;

    const FallingSession& m_session;
    const Runner& m_runner;
};

} // namespace baibian::falling
