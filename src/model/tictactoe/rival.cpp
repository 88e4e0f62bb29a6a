#include "model/tictactoe/rival.h"

#include <QRandomGenerator>

namespace baibian::tictactoe {
namespace {

using namespace std::chrono_literals;

constexpr auto levelSetting = "tictactoe/level";
constexpr auto beginsSetting = "tictactoe/computerBegins";

} // namespace

Rival::Rival(MatchSession& session, Settings& settings)
    : m_session(session), m_settings(settings), m_opponent(QRandomGenerator::global()->generate64())
{
    m_courtesy.setSingleShot(true);
    m_courtesy.setInterval(350ms);
    connect(&m_courtesy, &QTimer::timeout, this, &Rival::moveIfDue);
    connect(&session, &Session::opened, this, &Rival::meetOpenedGame);
    connect(&session, &Session::positionChanged, this, &Rival::followAttempt);
    connect(&session, &Session::changed, this, &Rival::followSession);
    takeSeat();
}

QStringList Rival::titles()
{
    return {tr("Two players"), tr("Beginner"), tr("Casual"), tr("Strong"), tr("Master")};
}

int Rival::level() const
{
    return std::clamp(m_settings.value(levelSetting).toInt(), 0, static_cast<int>(Level::Master));
}

void Rival::setLevel(int level)
{
    if (level != this->level())
        leaveGame();
    m_settings.setValue(levelSetting, level);
    takeSeat();
}

bool Rival::begins() const
{
    return m_settings.value(beginsSetting).toBool();
}

void Rival::setBegins(bool begins)
{
    if (begins != this->begins() && level() > 0)
        leaveGame();
    m_settings.setValue(beginsSetting, begins);
    takeSeat();
}

// The level, and then the computer's mark if it plays: "0" or "4O".
QString Rival::seatText() const
{
    return QString::number(level()) + (level() > 0 ? letterOf(begins() ? Mark::X : Mark::O) : "");
}

// Nobody takes over another's marks, or another's result.
void Rival::leaveGame()
{
    if (m_session.hasMoves())
        m_session.begin(m_session.start(), {});
}

// A game that is over is no reason to change the opponent that the player has just chosen.
void Rival::meetOpenedGame()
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
void Rival::followAttempt()
{
    const QString seat = m_session.opponent();
    if (!m_session.hasMoves() || seat.isEmpty() || seat == seatText()) {
        m_session.setOpponent(seatText());
        startOver();
        return;
    }
    m_settings.setValue(levelSetting, seat.front().digitValue());
    if (level() > 0)
        m_settings.setValue(beginsSetting, seat.endsWith(letterOf(Mark::X)));
    takeSeat();
}

void Rival::takeSeat()
{
    const Computer computer{begins() ? Mark::X : Mark::O, static_cast<Level>(std::max(1, level()))};
    m_session.setOpponent(seatText());
    m_session.setComputer(level() > 0 ? std::optional(computer) : std::nullopt);
    startOver();
    emit changed();
}

void Rival::startOver()
{
    m_isThinking = false;
    followSession();
}

void Rival::followSession()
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

void Rival::think(Level level)
{
    m_choice.reset();
    m_courtesy.start();
    const auto job = [this, level, board = m_session.position()](const std::stop_token& stop) {
        Budget budget = budgetOf(600ms, stop);
        return m_opponent.choose(board, level, budget);
    };
    m_job.start(job, [this](int cell) {
        m_choice = cell;
        moveIfDue();
    });
}

void Rival::moveIfDue()
{
    if (m_choice && !m_courtesy.isActive())
        m_session.playForComputer(*m_choice);
}

} // namespace baibian::tictactoe
