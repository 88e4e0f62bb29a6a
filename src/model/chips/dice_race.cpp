#include "model/chips/dice_race.h"

#include "engine/chips/generator.h"
#include "engine/chips/notation.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace baibian::chips {

DiceRace::DiceRace(ChipsSession& session, const AppServices& services)
    : m_session(session),
      m_players(services.players),
      m_settings(services.settings),
      m_screen(services.screens, gameId<Rules>(), AppScreen::Kind::Page, "chips/RaceScreen.qml")
{
    const QJsonObject stored = m_settings.values().value(QLatin1String(setting)).toObject();
    m_puzzle = parsePuzzle(stored["puzzle"].toString().toStdString());
    const QJsonArray times = stored["times"].toArray();
    for (const auto& time : times)
        m_times.append(time.toInteger(gaveUp));
    m_partnerId = stored["partner"].toInt();
    m_isTurnStarted = stored["started"].toBool() && !isOver();
    m_resumesAtStart = stored["showing"].toBool() && m_puzzle;
    connect(&m_screen, &AppScreen::dismissed, this, &DiceRace::dismissed);
    connect(&m_players, &PlayerRoster::changed, this, &DiceRace::changed);
}

void DiceRace::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened) {

        emit changed();
    } else if (event.kind == GameEvent::Finished && isOnBoard()) {
        endTurn(m_session.time().count());
    }
}

void DiceRace::resume()
{
    if (m_resumesAtStart)
        showCurrentTurn();
}

void DiceRace::show()
{
    if (m_puzzle && !isOver())
        showCurrentTurn();
    else
        beginNew();
}

void DiceRace::beginNew()
{
    Random random(QRandomGenerator::global()->generate64());
    m_puzzle = dicePuzzle(random);
    m_times.clear();
    m_isTurnStarted = false;
    showCurrentTurn();
}

void DiceRace::startTurn()
{
    if (!hasBegun())
        m_partnerId = partner() != nullptr ? partner()->id() : 0;
    if (!m_puzzle || isOver() || std::exchange(m_isTurnStarted, true))
        return;
    m_session.openNew(keyOfTurn(turn()), Position(*m_puzzle));
    m_screen.setShown(false);
    m_session.takeOver();
    save();
}

std::function<void()> DiceRace::giveUp()
{
    endTurn(gaveUp);
    return [this, times = m_times] {
        if (m_times != times || m_isTurnStarted || !m_times.endsWith(gaveUp))
            return;
        m_times.removeLast();
        m_isTurnStarted = true;
        showCurrentTurn();
    };
}

void DiceRace::leave()
{
    m_screen.setShown(false);
    if (std::exchange(m_resumesAtStart, false))
        save();
}

QStringList DiceRace::results() const
{
    QStringList texts;
    for (const qint64 time : m_times)
        texts.append(time < 0 ? tr("Gave up") : exactClockText(std::chrono::milliseconds(time)));
    texts.resize(racers);
    return texts;
}

int DiceRace::winner() const
{
    if (!isOver() || m_times[0] == m_times[1])
        return -1;
    return m_times[1] < 0 || (m_times[0] >= 0 && m_times[0] < m_times[1]) ? 0 : 1;
}

// Shows the board of a turn that has started, and otherwise the screen that comes before it.
void DiceRace::showCurrentTurn()
{
    m_resumesAtStart = true;
    m_screen.setShown(!m_isTurnStarted);
    save();
    if (!m_isTurnStarted || !m_puzzle)
        return;
    const Position start(*m_puzzle);
    m_session.open(keyOfTurn(turn()), start, [this, start] {
        // After a kill, the save may be of another roll, or already finished.
        if (puzzleText(m_session.position().puzzle()) != puzzleText(start.puzzle()))
            m_session.openNew(keyOfTurn(turn()), start);
        if (m_session.phase() == Session::Finished)
            endTurn(m_session.time().count());
        else
            m_session.takeOver();
    });
}

void DiceRace::endTurn(qint64 milliseconds)
{
    if (!std::exchange(m_isTurnStarted, false))
        return;
    m_times.append(milliseconds);
    showCurrentTurn();
}

void DiceRace::save()
{
    QJsonArray times;
    for (const qint64 time : std::as_const(m_times))
        times.append(time);
    m_settings.setValue(
        setting,
        QJsonObject{{"puzzle", m_puzzle ? QString::fromStdString(puzzleText(*m_puzzle)) : ""},
                    {"times", times},
                    {"partner", m_partnerId},
                    {"started", m_isTurnStarted},
                    {"showing", m_resumesAtStart}});
    emit changed();
}

} // namespace baibian::chips
