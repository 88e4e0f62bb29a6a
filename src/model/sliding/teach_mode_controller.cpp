#include "model/sliding/teach_mode_controller.h"

#include "files/sliding/method_text.h"
#include "model/sliding/lessons.h"

namespace baibian::sliding {
namespace {

constexpr auto teachSetting = "sliding/teach";
// An attempt that is being guided has this as its game data.
constexpr auto guidedMark = "guided";

} // namespace

TeachModeController::TeachModeController(SlidingSession& session, Game& game, Settings& settings,
                                         bool isForBeginner)
    : m_session(session), m_game(game), m_settings(settings), m_isForBeginner(isForBeginner)
{
}

void TeachModeController::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Restarted)
        m_session.setGameData({});
    if (event.kind == GameEvent::Advised && event.request == HelpRequest::Coach && isPreferred()) {
        // The coach's longer search for the shortest line is of no use here.
        m_session.solverHelp()->forget();
        markAttemptGuided();
    }
    if (event.changesPosition())
        m_brokenTile.reset();
    if (event.changesPosition() && event.kind != GameEvent::Moved)
        m_step.reset();
    if (event.kind != GameEvent::Acted)
        updateStep(event.kind == GameEvent::Moved);
}

bool TeachModeController::isPreferred() const
{
    const QVariant chosen = m_settings.value(teachSetting);
    return isLesson() || (chosen.isValid() ? chosen.toBool() : m_isForBeginner);
}

void TeachModeController::setPreferred(bool preferred)
{
    m_settings.setValue(teachSetting, preferred);
    if (!preferred && isGuiding()) {
        m_session.setGameData({});
        m_session.autosave().saveSoon();
        m_game.say({});
    }
    updateStep(false);
}

void TeachModeController::ask()
{
    if (!m_session.canAsk())
        return;
    m_demonstratedTiles = m_step ? m_step->stageTiles : std::vector<Tile>();
    m_brokenTile.reset();
    markAttemptGuided();
    m_session.takeOver();
    updateStep(false);
}

bool TeachModeController::isMarked(Tile tile) const
{
    return m_step && m_step->target && m_step->target->tile == tile;
}

std::optional<Direction> TeachModeController::shownMove() const
{
    if (m_step && (showsHand() || !m_step->target))
        return m_step->moves.front();
    return std::nullopt;
}

QVariantList TeachModeController::targets() const
{
    if (!m_step || !m_step->target)
        return {};
    return {
        QVariantMap{{"tile", int{m_step->target->tile}}, {"place", placeOf(m_step->target->cell)}}};
}

bool TeachModeController::showsHand() const
{
    return m_step && (isLesson() || m_step->stageTiles == m_demonstratedTiles);
}

QPointF TeachModeController::handFrom() const
{
    if (!m_step)
        return {};
    const Board& board = m_session.position();
    return placeOf(board.size().source(board.blank(), m_step->moves.front()));
}

int TeachModeController::trickStep() const
{
    if (!m_step || m_step->stageTiles.size() != 2)
        return -1;
    if (m_step->kind == MethodStep::TurnIn)
        return 2;
    return m_step->kind == MethodStep::Untangle
               ? -1
               : static_cast<int>(m_step->kind == MethodStep::Join);
}

QVariantList TeachModeController::trickTiles() const
{
    QVariantList numbers;
    for (const Tile tile : m_step ? m_step->stageTiles : std::vector<Tile>())
        numbers.append(int{tile});
    return numbers;
}

bool TeachModeController::isLesson() const
{
    return Lessons::indexOf(m_session.saveKey()).has_value();
}

// Following the hand is what a lesson is for, so it does not count as help there.
void TeachModeController::markAttemptGuided()
{
    if (isLesson())
        return;
    m_session.setGameData(guidedMark);
    m_session.markAssisted();
    m_session.autosave().saveSoon();
}

void TeachModeController::updateStep(bool mayWarn)
{
    const bool wasGuiding = isGuiding();
    const bool guides = m_session.phase() == Session::Playing && isPreferred()
                        && (isLesson() || m_session.info().gameData == guidedMark);
    m_step = guides ? nextMethodStep(m_session.position(), m_step) : std::nullopt;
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
            return Game::Remark{Game::Plain, MethodText::forMarkedBoard(step)};
        });
    }
    if (!showsHand())
        m_demonstratedTiles.clear();
    emit changed();
}

QPointF TeachModeController::placeOf(int cell) const
{
    const Size size = m_step ? m_session.position().size() : Size();
    return QPoint(size.columnOf(cell), size.rowOf(cell));
}

} // namespace baibian::sliding
