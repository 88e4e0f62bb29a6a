#include "model/falling/scoreboard.h"

#include "model/core/players/player_roster.h"
#include "model/falling/mode_text.h"

namespace baibian::falling {

Scoreboard::Scoreboard(const FallingSession& session, const GameLoop& loop,
                       const PlayerRoster& players, Side side)
    : m_session(session), m_loop(loop), m_players(players), m_side(side)
{
    for (const auto signal : {&Scoreboard::changed, &Scoreboard::scoreChanged,
                              &Scoreboard::timeChanged, &Scoreboard::rateChanged}) {
        connect(&loop, &GameLoop::positionChanged, this, signal);
        connect(&players, &PlayerRoster::changed, this, signal);
    }
    connect(&session, &Session::timeChanged, this, &Scoreboard::timeChanged);
    connect(&session, &Session::timeChanged, this, &Scoreboard::rateChanged);
    connect(&loop, &GameLoop::moved, this, &Scoreboard::scoreChanged);
    connect(&loop, &GameLoop::locked, this, [this](Side mover) {
        if (mover == m_side)
            announce();
    });

    // This interval is no round number, so that every digit of the milliseconds moves.
    m_raceClock.setInterval(std::chrono::milliseconds(47));
    m_raceClock.callOnTimeout(this, &Scoreboard::timeChanged);
    connect(&loop, &GameLoop::stageChanged, this, [this] {
        if (m_side == Side::Own && mode().isRace && m_loop.stage() == GameLoop::Running)
            m_raceClock.start();
        else
            m_raceClock.stop();
        emit timeChanged();
    });
}

QString Scoreboard::score() const
{
    if (mode().isRace || mode().id == ModeId::Versus || mode().id == ModeId::Puzzle)
        return {};
    return grouped(position().stats.score
                   + position().dropPointsOf(m_loop.controller().activePiece().move));
}

QString Scoreboard::level() const
{
    return mode().levelsUp ? QString::number(position().level()) : QString();
}

QString Scoreboard::rows() const
{
    const auto& task = position().task;
    if (mode().id == ModeId::Versus || mode().id == ModeId::Puzzle)
        return {};
    if (task)
        return QString("%1/%2").arg(task->count - position().garbageLeft()).arg(task->count);
    const QString done = grouped(position().stats.rows);
    const auto& goal = mode().goal;
    return goal ? done + '/' + QString::number(*goal) : done;
}

QString Scoreboard::time() const
{
    using namespace std::chrono;
    if (const auto limit = mode().timeLimit)
        return clockText(ceil<seconds>(std::max(0ms, *limit - m_session.time())));
    if (mode().isRace)
        return preciseClockText(m_session.time());
    const bool isTimed = mode().hasGravity && mode().id != ModeId::Versus;
    return isTimed && showsClock() ? m_session.timeText() : QString();
}

QString Scoreboard::piecesPerSecond() const
{
    const double seconds = std::chrono::duration<double>(m_session.time()).count();
    if (!mode().hasGravity || !mode().rules.countsKeys || !showsClock())
        return {};
    return rateText(static_cast<double>(position().stats.pieces), seconds >= 1 ? seconds : 0);
}

QString Scoreboard::keysPerPiece() const
{
    const GameStats& stats = position().stats;
    return showsKeys()
               ? rateText(static_cast<double>(stats.keys), static_cast<double>(stats.pieces))
               : QString();
}

QString Scoreboard::faults() const
{
    return showsKeys() ? grouped(position().stats.finesseFaults) : QString();
}

QString Scoreboard::sent() const
{
    return match() != nullptr ? grouped(position().stats.rowsSent) : QString();
}

QString Scoreboard::name() const
{
    if (isComputer())
        return tr("Level %1").arg(match()->terms.computerLevel);
    const Player* person = m_side == Side::Own ? m_players.current() : m_players.partner();
    return person != nullptr ? person->name() : tr("Guest");
}

QString Scoreboard::avatar() const
{
    return isComputer()
               ? "computer"
               : m_players.avatarsWith(m_players.partner()).value(static_cast<int>(m_side));
}

int Scoreboard::roundsWon() const
{
    return match() != nullptr ? match()->wins[indexOf(m_side)] : 0;
}

bool Scoreboard::hasWonRound() const
{
    return match() != nullptr && m_session.position().roundWinner() == m_side;
}

const GameState::Match* Scoreboard::match() const
{
    if (m_session.phase() == Session::Loading)
        return nullptr;
    const auto& match = m_session.position().match;
    return match ? &*match : nullptr;
}

bool Scoreboard::isComputer() const
{
    return m_side == Side::Rival && match() != nullptr && match()->terms.computerLevel > 0;
}

bool Scoreboard::showsClock() const
{
    return mode().isRace || m_players.current()->showsClock();
}

bool Scoreboard::showsKeys() const
{
    return mode().rules.countsKeys && mode().id != ModeId::Puzzle && showsClock() && !isComputer();
}

void Scoreboard::announce()
{
    const ClearResult& clear = m_session.position().position(m_side).lastClear;
    const std::array sizes{QString(), tr("Single"), tr("Double"), tr("Triple"), tr("Four rows")};
    QStringList achievements;
    if (clear.isPerfect)
        achievements << tr("Perfect clear");
    if (clear.spin != Spin::None)
        achievements << (clear.spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin"));
    if (clear.rows > 0)
        achievements << sizes.at(clear.rows);
    if (clear.isBackToBack)
        achievements << tr("Back-to-back");
    if (clear.combo > 0)
        achievements << tr("Combo %1").arg(clear.combo);
    if (mode().levelsUp && !position().isFinished()
        && position().stats.rows % rowsPerLevel < clear.rows)
        achievements << tr("Up to level %1").arg(position().level());

    QString points = score().isEmpty() ? QString() : '+' + grouped(clear.points);
    if (clear.rowsSent > 0)
        points = tr("%n sent", nullptr, clear.rowsSent);
    if (!achievements.isEmpty())
        emit announced(achievements, points);
}

} // namespace baibian::falling
