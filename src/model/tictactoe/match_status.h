#pragma once

#include "model/tictactoe/match_session.h"

namespace baibian::tictactoe {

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
    static constexpr auto tallySettingPrefix = "tictactoe/tallyFrom/";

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
    /// Sets the tally to zero, and returns a function that undoes that.
    std::function<void()> resetTally();

signals:
    void changed();

private:
    bool isComputer(Mark mark) const { return m_session.opponent().plays(mark); }
    bool showsPlayerNames() const;
    QString tallySetting() const;

    const MatchSession& m_session;
    const PlayerList& m_players;
    Settings& m_settings;
};

} // namespace baibian::tictactoe
