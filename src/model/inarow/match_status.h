#pragma once

#include "model/inarow/match_session.h"

namespace baibian::inarow {

/// The two players' names, whose turn it is, the score and the result. Each list has X first.
class MatchStatus : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList names READ names NOTIFY changed FINAL)
    Q_PROPERTY(QStringList avatars READ avatars NOTIFY changed FINAL)
    Q_PROPERTY(QStringList states READ states NOTIFY changed FINAL)
    Q_PROPERTY(QString turn READ turn NOTIFY changed FINAL)
    Q_PROPERTY(QString result READ result NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> tally READ tally NOTIFY changed FINAL)

public:
    static QString tallySettingPrefix(const QString& game) { return game + "/tallyFrom/"; }
    /// Returns the setting that holds the index of the first record that a tally counts.
    static QString tallySetting(const QString& game, const QString& board, int level, int partner);

    MatchStatus(const MatchSession& session, const AppServices& services);

    QStringList names() const;
    /// Returns the icons of the two sides. They are empty while there is only one, unnamed player.
    QStringList avatars() const;
    /// Returns a text such as "Your turn" for the side to move, and an empty one for the other.
    QStringList states() const;
    /// Returns "X" or "O", or an empty string once the game is over.
    QString turn() const;
    /// Describes who won, or returns an empty string while the game is on.
    QString result() const;
    /// Returns the wins of X, the wins of O and the draws, on this board against this opponent.
    QList<int> tally() const;
    /// Also counts these games, which were recorded elsewhere, in the tally with this key.
    void setEarlierGames(const QString& key, const QList<Record>& games);
    /// Sets the tally to zero, and returns a function that undoes that.
    std::function<void()> resetTally();

signals:
    void changed();

private:
    bool isComputer(Mark mark) const { return m_session.isComputer(mark); }
    /// Puts two texts, of which the first is for the player who began, in the order of the marks.
    QStringList byMark(const QStringList& bySeat) const
    {
        return {bySeat[m_session.seatOf(Mark::X)], bySeat[m_session.seatOf(Mark::O)]};
    }
    /// Returns the mark of the player who has to act, which in Swap2 need not be the next stone's.
    Mark actingMark() const
    {
        return m_session.position().seatToMove() == m_session.seatOf(Mark::X) ? Mark::X : Mark::O;
    }
    QList<Record> games() const;
    bool showsPlayerNames() const;
    QString tallySetting() const;

    const MatchSession& m_session;
    const PlayerRoster& m_players;
    Settings& m_settings;
    QHash<QString, QList<Record>> m_earlierGames;
};

} // namespace baibian::inarow
