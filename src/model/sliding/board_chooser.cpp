#include "model/sliding/board_chooser.h"

#include "engine/sliding/shuffle.h"

#include <QRandomGenerator>

namespace baibian::sliding {
namespace {

constexpr auto sizeSetting = "sliding/size";
constexpr auto easySetting = "sliding/easy";
constexpr auto easyEnding = "-easy";
constexpr auto practiceEnding = "-practice";

QString keyOf(Size size)
{
    return QString::fromStdString(sizeText(size));
}

} // namespace

BoardChooser::BoardChooser(SlidingSession& session, Settings& settings)
    : m_session(session), m_settings(settings)
{
    // Queued, so that everything else has seen the opened game before it is replaced.
    connect(&session, &Session::opened, this, &BoardChooser::settle, Qt::QueuedConnection);
}

void BoardChooser::resume()
{
    openSize(parseSize(m_settings.value(sizeSetting).toString().toStdString()).value_or(Size()));
}

void BoardChooser::setWantedSize(QSize size)
{
    if (const Size wanted{size.width(), size.height()}; wanted.isAllowed()) {
        m_pasted.reset();
        openSize(wanted);
    }
}

bool BoardChooser::isEasy() const
{
    return m_settings.value(easySetting).toBool();
}

void BoardChooser::setEasy(bool easy)
{
    m_settings.setValue(easySetting, easy);
    settle();
    emit changed();
}

void BoardChooser::shuffle()
{
    if (m_session.phase() == Session::Loading)
        return;
    Random random(QRandomGenerator::global()->generate64());
    const Size size = m_session.position().size();
    m_session.begin(isEasy() ? lightlyShuffled(size, random) : shuffled(size, random),
                    keyOfNextShuffle());
    m_session.takeOver();
}

void BoardChooser::showGoal()
{
    m_session.begin(Board(m_session.position().size()), keyOfNextShuffle());
}

void BoardChooser::playPasted(const Board& board)
{
    m_pasted = board;
    openSize(board.size());
    settle();
}

QString BoardChooser::describeBoard() const
{
    if (m_session.phase() == Session::Loading)
        return {};
    QString size = keyOf(m_session.position().size()).replace(u'x', u'×');
    if (m_session.recordKey().endsWith(easyEnding))
        return tr("%1 · Easy").arg(size);
    if (m_session.recordKey().endsWith(practiceEnding))
        return tr("%1 · Practice").arg(size);
    return size;
}

void BoardChooser::openSize(Size size)
{
    m_size = size;
    m_settings.setValue(sizeSetting, keyOf(size));
    m_session.open(keyOf(size), Board(size),
                   [this, size] { m_session.setRestartCategory(keyOf(size) + practiceEnding); });
    emit changed();
}

void BoardChooser::settle()
{
    if (m_session.phase() == Session::Loading || m_session.position().size() != m_size)
        return;
    if (const auto pasted = std::exchange(m_pasted, std::nullopt))
        m_session.begin(*pasted, keyOf(m_size) + practiceEnding);
    else if (m_session.phase() == Session::Ready && m_session.recordKey() != keyOfNextShuffle())
        showGoal();
}

QString BoardChooser::keyOfNextShuffle() const
{
    return keyOf(m_session.position().size()) + (isEasy() ? easyEnding : "");
}

} // namespace baibian::sliding
