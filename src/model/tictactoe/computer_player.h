#pragma once

#include "model/tictactoe/match_session.h"

namespace baibian::tictactoe {

/// Who the player plays against. If that is the computer, this makes its moves in the background.
class ComputerPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QStringList titles READ titles CONSTANT FINAL)
    Q_PROPERTY(int level READ level WRITE setLevel NOTIFY changed FINAL)
    Q_PROPERTY(bool begins READ begins WRITE setBegins NOTIFY changed FINAL)

public:
    ComputerPlayer(MatchSession& session, Settings& settings);

    /// By level, where 0 is another person.
    static QStringList titles();
    int level() const;
    void setLevel(int level);
    bool begins() const;
    void setBegins(bool begins);
    bool isThinking() const { return m_isThinking; }

signals:
    void changed();

private:
    QString seatText() const;
    void leaveGame();
    void meetOpenedGame();
    void followAttempt();
    void takeSeat();
    void startOver();
    void followSession();
    void think(Difficulty level);
    void moveIfDue();

    MatchSession& m_session;
    Settings& m_settings;
    bool m_isThinking = false;
    std::optional<int> m_choice;
    QTimer m_courtesy;      // An instant answer would be drawn together with the player's own mark.
    MoveChooser m_opponent; // Used only by m_job, which therefore has to die first.
    LatestJobRunner m_job;
};

} // namespace baibian::tictactoe
