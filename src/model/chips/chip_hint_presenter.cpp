#include "model/chips/chip_hint_presenter.h"

#include "engine/chips/grid_placement.h"
#include "engine/chips/solutions.h"
#include "model/chips/chip_hint_text.h"
#include "paint/chips/area_painter.h"
#include "paint/chips/qt_geometry.h"
#include "paint/chips/reason_text.h"
#include "paint/chips/tangram_paths.h"

#include <algorithm>

namespace baibian::chips {

ChipHintPresenter::ChipHintPresenter(ChipsSession& session, ChipInput& input,
                                     const TangramStyleController& styleModel, Game& game)
    : HintPresenter(session, game), m_session(session), m_input(input), m_styleModel(styleModel)
{
    connect(&input, &ChipInput::changed, this, [this] { showWrongPlace(wrongPlaceUnderChip()); });
    connect(this, &HintPresenter::changed, this, [this] {
        const bool showsPlace = m_hint.next && m_step == Place;
        m_input.setHintedPlace(showsPlace
                                   ? std::optional(PlacedChip{m_hint.next->chip, m_hint.next->pose})
                                   : std::nullopt);
        emit marksChanged();
    });
}

void ChipHintPresenter::hint()
{
    const bool hasNextStep = m_hint.next || !m_hint.lift.empty();
    if (!hasNextStep || !placedChipsAreUnchanged()) {
        ++m_pendingHintPresses;
        m_session.requestHelp(HelpRequest::Hint);
    } else if (m_step == Nudge) {
        m_step = Place;
        m_wrongPlace = nullptr;
        sayHint();
        emit changed();
    } else {
        carryOutHint();
    }
}

bool ChipHintPresenter::highlightsChip(int chip) const
{
    // The nudge about a cell leaves it to the player to find the chip.
    const bool hidesChip = m_step == Nudge && m_hint.reason
                           && m_hint.reason->reason == ForcedStep::Reason::OnlyWayToCoverCell;
    return m_hint.next && m_hint.next->chip == chip && !hidesChip;
}

bool ChipHintPresenter::asksToLift(int chip) const
{
    return m_step == Place && std::ranges::count(m_hint.lift, chip) > 0;
}

bool ChipHintPresenter::showsNoRoomFor(int chip) const
{
    return shownObstacle() != nullptr && shownObstacle()->chip == chip;
}

ChipHintPresenter::Correction ChipHintPresenter::correctionOf(int chip) const
{
    if (!m_hint.next || m_hint.next->chip != chip
        || !position().isMisfitNear({chip, m_hint.next->pose}))
        return Correction::None;
    const ChipState& now = position().state(chip);
    const Pose goal = easiestPose(puzzle(), {chip, m_hint.next->pose}, now.pose);
    if (goal.mirrored != now.pose.mirrored)
        return Correction::Flip;
    if (goal.angle == now.pose.angle)
        return Correction::Slide;
    return now.pose.turnTo(goal) > 0 ? Correction::TurnRight : Correction::TurnLeft;
}

bool ChipHintPresenter::correctSelected()
{
    switch (m_input.selected() < 0 ? Correction::None : correctionOf(m_input.selected())) {
    case Correction::Flip:
        m_input.flip();
        return true;
    case Correction::TurnLeft:
        m_input.turn(-1);
        return true;
    case Correction::TurnRight:
        m_input.turn(1);
        return true;
    case Correction::None:
    case Correction::Slide:
        break;
    }
    return false;
}

std::optional<Pose> ChipHintPresenter::targetOf(int chip) const
{
    return m_hint.next && m_hint.next->chip == chip && m_step == Place
               ? std::optional(m_hint.next->pose)
               : std::nullopt;
}

std::optional<Pose> ChipHintPresenter::wrongPlaceOf(int chip) const
{
    if (m_wrongPlace == nullptr || m_wrongPlace->place.chip != chip)
        return std::nullopt;
    return poseOver(puzzle().chip(chip), m_wrongPlace->place.cells);
}

QPainterPath ChipHintPresenter::litArea() const
{
    if (!m_hint.reason)
        return {};
    if (m_hint.reason->reason == ForcedStep::Reason::OnlyWayToCoverCell)
        return pathOf(std::vector{m_hint.reason->cell});
    return m_step == Place && m_wrongPlace == nullptr ? pathOf(m_hint.reason->place.cells)
                                                      : QPainterPath();
}

QPainterPath ChipHintPresenter::shadedArea() const
{
    const DeadEndReason* obstacle = shownObstacle();
    if (obstacle == nullptr)
        return {};
    return obstacle->corners.empty() ? pathOf(obstacle->cells) : pathOf(Outline{obstacle->corners});
}

void ChipHintPresenter::showWrongPlaceAt(QPointF point)
{
    // A chip that is on its way to a place, or lies on a wrong one, matters more than the pointer.
    if (!m_hint.reason || m_input.grip() != ChipInput::Empty || m_input.landing()
        || position().state(m_hint.reason->place.chip).fit == Fit::Placed)
        return;
    const Cell cell{qFloor(point.y()), qFloor(point.x())};
    const auto covers = [&](const ChipOnCells& place) {
        return std::ranges::binary_search(place.cells, cell);
    };
    const auto distanceTo = [&](const ChipOnCells& place) {
        return distance(poseOver(puzzle().chip(place.chip), place.cells).centre, toPoint(point));
    };
    const RefutedPlacement* nearest = nullptr;
    for (const RefutedPlacement& wrong : m_hint.reason->wrongPlaces) {
        if (covers(wrong.place)
            && (nearest == nullptr || distanceTo(wrong.place) < distanceTo(nearest->place)))
            nearest = &wrong;
    }
    // A warning on a cell of the right place would lead the player away from it.
    showWrongPlace(covers(m_hint.reason->place) ? nullptr : nearest);
}

bool ChipHintPresenter::placedChipsAreUnchanged(const std::function<bool(int)>& mayDiffer) const
{
    const auto withoutThose = [&](PlacedChips chips) {
        std::erase_if(chips, [&](const PlacedChip& placed) { return mayDiffer(placed.chip); });
        return chips;
    };
    const PlacedChips now = withoutThose(position().placedChips());
    const PlacedChips atHint = withoutThose(m_placedAtHint);
    return now.size() == atHint.size() && areTheSameSolution(puzzle(), now, atHint);
}

bool ChipHintPresenter::hintStillHolds() const
{
    return placedChipsAreUnchanged([this](int chip) {
        const ChipState& state = position().state(chip);
        // The hinted chip may be put down elsewhere on its way to its outline, without ending the
        // hint.
        if (const auto target = targetOf(chip))
            return !coverTheSame(puzzle(), {chip, state.pose}, {chip, *target});
        return asksToLift(chip) && state.fit != Fit::Placed;
    });
}

const DeadEndReason* ChipHintPresenter::shownObstacle() const
{
    if (m_wrongPlace != nullptr)
        return &m_wrongPlace->obstacle;
    return m_hint.obstacle ? &*m_hint.obstacle : nullptr;
}

void ChipHintPresenter::clearHint()
{
    m_wrongPlace = nullptr;
    m_hint = {};
    m_step = NoHint;
}

void ChipHintPresenter::showAdviceAsHint()
{
    m_hint = m_session.advice().detail;
    if (const auto styled = m_hint.next ? m_styleModel.nextMove() : std::nullopt)
        m_hint.next = styled;
    m_placedAtHint = position().placedChips();
    const bool hasNudge = m_hint.next || m_hint.obstacle;
    m_step = (std::exchange(m_pendingHintPresses, 0) > 1 && !m_session.advice().line.empty())
                     || !hasNudge
                 ? Place
                 : Nudge;
    sayHint();
}

void ChipHintPresenter::carryOutHint()
{
    const GameEvent::Action action = m_hint.next ? GameEvent::Seat : GameEvent::PutDown;
    std::vector<Move> moves;
    if (m_hint.next) {
        const int chip = m_hint.next->chip;
        moves.push_back(
            {Move::Kind::Drop, chip,
             easiestPose(puzzle(), {chip, m_hint.next->pose}, position().state(chip).pose)});
    } else {
        // Misfit chips go first, so that none snaps into the gap that a lifted chip leaves.
        for (const std::vector<int>& chips : {position().chipsThatAre(Fit::Misfit), m_hint.lift}) {
            for (const int chip : chips)
                moves.push_back(position().moveHome(chip));
        }
    }
    m_input.putBack();
    m_input.select(-1);
    clearHint();
    m_session.play(moves, action);
}

const RefutedPlacement* ChipHintPresenter::wrongPlaceUnderChip() const
{
    if (!m_hint.reason || !m_session.isUnderWay())
        return nullptr;
    const auto landing = m_input.landing();
    const int chip = landing ? m_input.selected() : m_hint.reason->place.chip;
    if (!landing && (m_input.holds(chip) || position().state(chip).fit != Fit::Placed))
        return nullptr;
    const Pose pose = landing.value_or(position().state(chip).pose);
    const std::vector<RefutedPlacement>& wrongPlaces = m_hint.reason->wrongPlaces;
    const auto found =
        std::ranges::find(wrongPlaces, ChipOnCells{chip, cellsUnder(puzzle().chip(chip), pose)},
                          &RefutedPlacement::place);
    return found == wrongPlaces.end() ? nullptr : &*found;
}

void ChipHintPresenter::showWrongPlace(const RefutedPlacement* wrongPlace)
{
    if (std::exchange(m_wrongPlace, wrongPlace) == wrongPlace)
        return;
    sayHint();
    emit changed();
}

void ChipHintPresenter::followPosition(const GameEvent& event)
{
    m_pendingHintPresses = 0;
    m_wrongPlace = nullptr;
    m_wasAtDeadEnd = m_wasAtDeadEnd && !event.beginsAttempt();
    if (event.beginsAttempt() || m_step == NoHint || m_session.phase() != Session::Playing
        || !hintStillHolds()) {
        clearHint();
    } else if (std::erase_if(m_hint.lift,
                             [&](int chip) { return position().state(chip).fit != Fit::Placed; })
               > 0) {
        m_hint.obstacle.reset();
        m_placedAtHint = position().placedChips();
        if (m_hint.lift.empty())
            clearHint();
    }

    m_wrongPlace = wrongPlaceUnderChip();
    if (m_step != NoHint)
        sayHint();
    else if (m_session.phase() == Session::Answered)
        say(afterAnswer);
    else
        sayAfterMove([this] { return ChipHintText::afterMove(position()); });
}

void ChipHintPresenter::takeAdvice(HelpRequest request)
{
    const Verdict verdict = m_session.advice().verdict;
    // The warning comes once for each dead end, and not for every move that stays in it.
    const bool isAtDeadEnd = verdict == Verdict::DeadEnd && request != HelpRequest::Answer;
    if (!std::exchange(m_wasAtDeadEnd, isAtDeadEnd) && isAtDeadEnd)
        m_session.report(GameEvent::Warn);
    if (request == HelpRequest::Coach) {
        // The coach stays quiet while a hint that still applies is showing.
        if (m_step != NoHint && placedChipsAreUnchanged())
            return;
        clearHint();
        sayAsCoach([=, this] { return ChipHintText::coachRemark(position(), verdict); });
        return;
    }
    clearHint();
    const bool hasLine = !m_session.advice().line.empty();
    if (request == HelpRequest::Hint && (hasLine || m_session.advice().detail.obstacle))
        showAdviceAsHint();
    else if (!hasLine)
        say([=] { return ChipHintText::noSolutionRemark(verdict); });
    else
        say({});
}

Game::Remark ChipHintPresenter::hintRemark() const
{
    if (m_wrongPlace != nullptr)
        return {Game::Warning, ReasonText::of(puzzle(), *m_wrongPlace)};
    if (!m_hint.next) {
        return m_step == Nudge && m_hint.obstacle
                   ? Remark{Game::Warning, ReasonText::of(puzzle(), *m_hint.obstacle)}
                   : ChipHintText::askToLift(puzzle(), m_hint.lift);
    }
    switch (correctionOf(m_hint.next->chip)) {
    case Correction::Flip:
        return {Game::Good, tr("That is its place. Now flip it.")};
    case Correction::TurnLeft:
    case Correction::TurnRight:
        return {Game::Good, tr("That is its place. Now turn it.")};
    case Correction::Slide:
        return {Game::Good, tr("Nearly there. Slide it a little.")};
    case Correction::None:
        break;
    }
    Remark remark = m_step == Nudge
                        ? ChipHintText::nudge(position(), *m_hint.next, m_hint.reason)
                        : ChipHintText::showPlace(position(), *m_hint.next, m_hint.reason);
    if (m_step == Place)
        remark.spokenLocation = ChipHintText::placeInWords(position(), *m_hint.next);
    else if (m_hint.reason && m_hint.reason->reason == ForcedStep::Reason::OnlyWayToCoverCell)
        remark.spokenLocation = ChipHintText::cellInWords(m_hint.reason->cell);
    return remark;
}

} // namespace baibian::chips
