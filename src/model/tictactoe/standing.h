#pragma once

#include "model/tictactoe/match_session.h"

namespace baibian::tictactoe {

/// The two sides in words and figures: their names, whose turn it is, the tally and the result.
/// Each list has X first.
class Standing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QStringList names READ names NOTIFY changed FINAL)
    Q_PROPERTY(QStringList states READ states NOTIFY changed FINAL)
    Q_PROPERTY(QString turn READ turn NOTIFY changed FINAL)
    Q_PROPERTY(QString result READ result NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> tally READ tally NOTIFY changed FINAL)

public:
    Standing(const MatchSession& session, Settings& settings);

    QStringList names() const;
    /// Empty for the side that is waiting.
    QStringList states() const;
    /// "X" or "O", or empty once the game is over.
    QString turn() const;
    /// Empty until then.
    QString result() const;
    /// The wins of each, and the draws, on this board against this opponent.
    QList<int> tally() const;
    void resetTally();

signals:
    void changed();

private:
    bool isComputer(Mark mark) const;
    QString tallySetting() const;

    const MatchSession& m_session;
    Settings& m_settings;
};

} // namespace baibian::tictactoe
