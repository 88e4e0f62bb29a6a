#include "model/sliding/method_guide.h"

#include "files/sliding/method_text.h"
#include "model/sliding/lessons.h"

namespace baibian::sliding {
namespace {

constexpr auto teachSetting = "sliding/teach";
// An attempt that is being guided has this as its game data.
constexpr auto guidedMark = "guided";

} // namespace

MethodGuide::MethodGuide(SlidingSession& session, Game& game, Settings& settings,
                         bool isForBeginner)
    : m_session(session), m_game(game), m_settings(settings), m_isForBeginner(isForBeginner)
{
}

void MethodGuide::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Restarted)
        m_session.setGameData({});
    if (event.kind == GameEvent::Advised && event.request == HelpRequest::Coach && isPreferred())
        start();
    if (event.changesPosition())
        m_brokenTile.reset();
    if (event.kind != GameEvent::Acted)
        follow(event.kind == GameEvent::Moved);
}

bool MethodGuide::isPreferred() const
{
    const QVariant chosen = m_settings.value(teachSetting);
    return isLesson() || (chosen.isValid() ? chosen.toBool() : m_isForBeginner);
}

void MethodGuide::setPreferred(bool preferred)
{
    m_settings.setValue(teachSetting, preferred);
    if (!preferred && isGuiding()) {
        m_session.setGameData({});
        m_session.autosave().saveSoon();
        m_game.say({});
    }
    follow(false);
}

void MethodGuide::ask()
{
    if (!m_session.canAsk())
        return;
    m_tilesOfHand = m_step ? m_step->stageTiles : std::vector<Tile>();
    m_brokenTile.reset();
    start();
    m_session.takeOver();
    follow(false);
}

bool MethodGuide::isMarked(Tile tile) const
{
    return m_step && std::ranges::count(m_step->targets, tile, &MethodStep::Target::tile) > 0;
}

std::optional<Direction> MethodGuide::shownMove() const
{
    if (m_step && (showsHand() || m_step->kind == MethodStep::TurnIn))
        return m_step->moves.front();
    return std::nullopt;
}

QVariantList MethodGuide::targets() const
{
    QVariantList marks;
    for (const auto& [tile, cell] : m_step ? m_step->targets : std::vector<MethodStep::Target>()) {
        if (m_session.position().tiles()[cell] != tile)
            marks.append(QVariantMap{{"tile", int{tile}}, {"place", placeOf(cell)}});
    }
    return marks;
}

bool MethodGuide::showsHand() const
{
    return m_step && (isLesson() || m_step->stageTiles == m_tilesOfHand);
}

QPointF MethodGuide::handFrom() const
{
    if (!m_step)
        return {};
    const Board& board = m_session.position();
    return placeOf(board.size().source(board.blank(), m_step->moves.front()));
}

int MethodGuide::trickStep() const
{
    if (!m_step || m_step->stageTiles.size() != 2)
        return -1;
    if (m_step->kind == MethodStep::TurnIn)
        return 2;
    return m_step->kind == MethodStep::Join ? 1 : 0;
}

QVariantList MethodGuide::trickTiles() const
{
    QVariantList numbers;
    for (const Tile tile : m_step ? m_step->stageTiles : std::vector<Tile>())
        numbers.append(int{tile});
    return numbers;
}

bool MethodGuide::isLesson() const
{
    return Lessons::indexOf(m_session.saveKey()).has_value();
}

// Following the hand is what a lesson is for, so it does not count as help there.
void MethodGuide::start()
{
    if (isLesson())
        return;
    m_session.setGameData(guidedMark);
    m_session.markAssisted();
    m_session.autosave().saveSoon();
}

void MethodGuide::follow(bool mayWarn)
{
    const bool wasGuiding = isGuiding();
    const bool guides = m_session.phase() == Session::Playing
                        && (isLesson() || m_session.info().gameData == guidedMark);
    m_step = guides ? nextMethodStep(m_session.position()) : std::nullopt;
    if (m_step) {
        const Board& board = m_session.position();
        const CellSet before = std::exchange(m_finished, finishedCells(board));
        for (int cell = 0; cell < board.size().cells() && mayWarn && wasGuiding && !m_brokenTile;
             ++cell) {
            if (before[cell] && !board.isHome(cell)) {
                m_brokenTile = tileOf(cell);
                m_session.report(GameEvent::Warn);
            }
        }
        m_game.say([step = *m_step, broken = m_brokenTile] {
            if (broken)
                return Game::Remark{
                    Game::Warning,
                    tr("%1 was finished. Slide it back, or undo the move.").arg(*broken)};
            return Game::Remark{Game::Plain, MethodText::besideMark(step)};
        });
    }
    if (!showsHand())
        m_tilesOfHand.clear();
    emit changed();
}

QPointF MethodGuide::placeOf(int cell) const
{
    const Size size = m_step ? m_session.position().size() : Size();
    return QPoint(size.columnOf(cell), size.rowOf(cell));
}

} // namespace baibian::sliding
