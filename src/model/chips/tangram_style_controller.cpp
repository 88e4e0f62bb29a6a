#include "model/chips/tangram_style_controller.h"

#include "engine/chips/solutions.h"
#include "files/chips/level_records.h"
#include "files/chips/timed_search.h"
#include "paint/chips/board_picture.h"

namespace baibian::chips {
namespace {

// This setting holds the style for the tangrams that have none of their own.
constexpr auto styleSetting = "chips/tangramStyle";

} // namespace

TangramStyleController::TangramStyleController(ChipsSession& session, Settings& settings)
    : m_session(session), m_settings(settings)
{
}

QString TangramStyleController::titleOf(TangramStyle style)
{
    const std::array titles{tr("Silhouette"), tr("Inner lines"), tr("Coloured")};
    return titles.at(static_cast<std::size_t>(style));
}

void TangramStyleController::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened) {
        m_style = TangramStyle::Silhouette;
        m_solution.clear();
        m_job.cancel();
        emit changed();
    }
    if (!isAvailable() || (!event.beginsAttempt() && event.kind != GameEvent::Restored))
        return;
    // What was showing since a restart also counts for the attempt that undo brings back.
    applyStyle(event.kind == GameEvent::Restored ? std::max(m_style, styleToOpenIn())
                                                 : styleToOpenIn());
    if (m_solution.empty()) {
        m_job.start(std::bind_front(solutionOf, m_session.position().puzzle()),
                    [this](std::optional<PlacedChips> solution) {
                        m_solution = std::move(solution).value_or(PlacedChips());
                        emit changed();
                    });
    }
}

bool TangramStyleController::isAvailable() const
{
    return m_session.phase() != Session::Loading && m_session.position().puzzle().isTangram()
           && !m_session.position().puzzle().isMat();
}

void TangramStyleController::choose(TangramStyle style)
{
    if (!m_levelsOwnStyle)
        m_settings.setValue(styleSetting, nameOf(style));
    applyStyle(style);
    if (m_session.hasBegun())
        m_session.autosave().saveSoon();
}

QString TangramStyleController::recordedStyleText() const
{
    const std::array texts{tr("From the silhouette alone."), tr("With the inner lines."),
                           tr("With the colours.")};
    return isAvailable() ? texts.at(static_cast<std::size_t>(m_recordedStyle)) : QString();
}

std::optional<Move> TangramStyleController::nextMove() const
{
    const Position& position = m_session.position();
    const PlacedChips placed = position.placedChips();
    if (m_style == TangramStyle::Silhouette
        || !areTheSameSolution(position.puzzle(), placed, m_solution))
        return std::nullopt;
    for (const PlacedChip& place : m_solution) {
        const ChipState& state = position.state(place.chip);
        if (state.fit != Fit::Placed && !areTheSameSolution(position.puzzle(), {place}, placed))
            return Move{Move::Kind::Drop, place.chip,
                        easiestPose(position.puzzle(), place, state.pose)};
    }
    return std::nullopt;
}

QVariant TangramStyleController::solution() const
{
    return QVariant::fromValue(m_solution);
}

TangramStyle TangramStyleController::styleToOpenIn() const
{
    if (const auto saved = tangramStyleNamed(m_session.info().gameData))
        return *saved;
    // An attempt that was saved without a style was played as a silhouette.
    if (m_session.hasBegun())
        return TangramStyle::Silhouette;
    return m_levelsOwnStyle.value_or(tangramStyleNamed(m_settings.value(styleSetting).toString())
                                         .value_or(TangramStyle::Silhouette));
}

void TangramStyleController::applyStyle(TangramStyle style)
{
    m_style = style;
    TangramStyle recorded = style;
    for (const TangramStyle earlier : tangramStyles) {
        if (m_session.hasBegun()
            && m_session.recordKey() == recordKeyOf(m_session.saveKey(), earlier))
            recorded = std::max(recorded, earlier);
    }
    m_recordedStyle = recorded;
    m_session.setGameData(nameOf(style));
    m_session.setCategory(recordKeyOf(m_session.saveKey(), recorded));
    emit changed();
}

} // namespace baibian::chips
