#include "model/tictactoe/computer_player.h"

#include <QRandomGenerator>

namespace baibian::tictactoe {
namespace {

using namespace std::chrono_literals;

constexpr auto levelSetting = "tictactoe/level";
constexpr auto beginsSetting = "tictactoe/computerBegins";

} // namespace

ComputerPlayer::ComputerPlayer(MatchSession& session, Settings& settings)
    : m_session(session), m_settings(settings), m_opponent(QRandomGenerator::global()->generate64())
{
    m_courtesy.setSingleShot(true);
    m_courtesy.setInterval(350ms);
    connect(&m_courtesy, &QTimer::timeout, this, &ComputerPlayer::moveIfDue);
    connect(&session, &Session::opened, this, &ComputerPlayer::meetOpenedGame);
    connect(&session, &Session::positionChanged, this, &ComputerPlayer::followAttempt);
    connect(&session, &Session::changed, this, &ComputerPlayer::followSession);
    takeSeat();
}

QStringList ComputerPlayer::titles()
{
    return {tr("Two players"), tr("Beginner"), tr("Casual"), tr("Strong"), tr("Master")};
}

int ComputerPlayer::level() const
{
    return std::clamp(m_settings.value(levelSetting).toInt(), 0,
                      static_cast<int>(Difficulty::Master));
}

void ComputerPlayer::setLevel(int level)
{
    if (level != this->level())
        leaveGame();
    m_settings.setValue(levelSetting, level);
    takeSeat();
}

bool ComputerPlayer::begins() const
{
    return m_settings.value(beginsSetting).toBool();
}

void ComputerPlayer::setBegins(bool begins)
{
    if (begins != this->begins() && level() > 0)
        leaveGame();
    m_settings.setValue(beginsSetting, begins);
    takeSeat();
}

// The level, and then the computer's mark if it plays: "0" or "4O".
QString ComputerPlayer::seatText() const
{
    return QString::number(level()) + (level() > 0 ? letterOf(begins() ? Mark::X : Mark::O) : "");
}

// Nobody takes over another's marks, or another's result.
void ComputerPlayer::leaveGame()
{
    if (m_session.hasMoves())
        m_session.begin(m_session.start(), {});
}

// A game that is over is no reason to change the opponent that the player has just chosen.
void ComputerPlayer::meetOpenedGame()
{
    const auto isOverAgainstAnother = [this] {
        return !m_session.isUnderWay() && !m_session.opponent().isEmpty()
               && m_session.opponent() != seatText();
    };
    if (!isOverAgainstAnother()) {
        followAttempt();
        return;
    }
    startOver();
    // Later, so that everything else has seen the opened game before it is replaced.
    QTimer::singleShot(0, this, [this, isOverAgainstAnother] {
        if (isOverAgainstAnother())
            m_session.begin(Board(m_session.position().variant()), {});
    });
}

// A game that comes back, from a save or by undo, brings its opponent.
void ComputerPlayer::followAttempt()
{
    const QString placedChip = m_session.opponent();
    if (!m_session.hasMoves() || placedChip.isEmpty() || placedChip == seatText()) {
        m_session.setOpponent(seatText());
        startOver();
        return;
    }
    m_settings.setValue(levelSetting, placedChip.front().digitValue());
    if (level() > 0)
        m_settings.setValue(beginsSetting, placedChip.endsWith(letterOf(Mark::X)));
    takeSeat();
}

void ComputerPlayer::takeSeat()
{
    const Computer computer{begins() ? Mark::X : Mark::O,
                            static_cast<Difficulty>(std::max(1, level()))};
    m_session.setOpponent(seatText());
    m_session.setComputer(level() > 0 ? std::optional(computer) : std::nullopt);
    startOver();
    emit changed();
}

void ComputerPlayer::startOver()
{
    m_isThinking = false;
    followSession();
}

void ComputerPlayer::followSession()
{
    const auto& computer = m_session.computer();
    const bool isDue = computer && m_session.phase() == Session::Playing && !m_session.isCovered()
                       && m_session.isComputersTurn();
    if (!isDue) {
        m_job.cancel();
        m_choice.reset();
    } else if (!m_isThinking) {
        think(computer->level);
    }
    m_isThinking = isDue;
}

void ComputerPlayer::think(Difficulty level)
{
    m_choice.reset();
    m_courtesy.start();
    const auto job = [this, level, board = m_session.position()](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(600ms, stop);
        return m_opponent.choose(board, level, budget);
    };
    m_job.start(job, [this](int cell) {
        m_choice = cell;
        moveIfDue();
    });
}

void ComputerPlayer::moveIfDue()
{
    if (m_choice && !m_courtesy.isActive())
        m_session.playForComputer(*m_choice);
}

} // namespace baibian::tictactoe
