#include "model/chips/chip_input.h"
#include "paint/chips/chip_painter.h"

#include <cmath>

namespace baibian::chips {
namespace {

// Rounds a point to thousandths, which is finer than a pixel and short in a save.
Point rounded(Point point)
{
    constexpr double steps = 1000;
    return {std::round(point.x * steps) / steps, std::round(point.y * steps) / steps};
}

} // namespace

void ChipInput::handleEvent(const GameEvent& event)
{
    if (!event.changesPosition())
        return;
    if (event.beginsAttempt() || m_session.phase() != Session::Playing)
        m_selected = -1;
    m_grip = Empty;
    m_ringTurn.reset();
    m_previewedLanding.reset();
    emit changed();
}

void ChipInput::select(int chip)
{
    if (chip == m_selected)
        return;
    drop();
    m_ringTurn.reset();
    m_previewedLanding.reset();
    m_selected = m_session.isUnderWay() && chip >= 0 && chip < position().chipCount() ? chip : -1;
    emit changed();
}

void ChipInput::setView(const QRectF& view)
{
    if (view == m_view)
        return;
    m_view = view;
    emit viewChanged();
}

Angle ChipInput::turnStep() const
{
    const Puzzle& puzzle = position().puzzle();
    const bool usesQuarters = (m_hasQuarterTurnsOnly || hasQuarterTurns()) && !puzzle.isTangram();
    return usesQuarters ? quarterTurn : puzzle.turnStep();
}

Pose ChipInput::shownPose(int chip) const
{
    if (m_ringTurn && chip == m_selected)
        return restingPose().turned(*m_ringTurn);
    if (!holds(chip))
        return poseInView(position(), chip, viewBox());
    const Pose pose = m_grip == Keys ? rules().alignedPose(this->chip(), m_carried) : m_carried;
    return pose.movedTo(pose.centre + shiftInto(pose.bounds(this->chip().outline), viewBox()));
}

std::optional<Pose> ChipInput::landing() const
{
    return m_grip == Empty ? m_previewedLanding
                           : position().landing(m_selected, shownPose(m_selected));
}

void ChipInput::grab(int chip, QPointF point)
{
    drop();
    select(chip);
    if (m_selected < 0)
        return;
    m_session.report(GameEvent::PickUp);
    carry(Pointer);
    m_fromPointer = m_carried.centre - toPoint(point);
    emit changed();
}

void ChipInput::dragTo(QPointF point)
{
    if (m_grip != Pointer)
        return;
    m_carried.centre = toPoint(point) + m_fromPointer;
    emit changed();
}

void ChipInput::drop()
{
    if (m_grip == Empty)
        return;
    const Pose pose = shownPose(m_selected);
    const auto placedChip = landing();
    const ChipState& before = position().state(m_selected);
    const bool wasCarried = m_carried != m_pickedUpAs;
    // Putting a chip back where it lay is not a move, unless it now fits there.
    const bool changesNothing =
        placedChip ? before.fit == Fit::Placed && *placedChip == before.pose : !wasCarried;
    const Move move{Move::Kind::Drop, m_selected,
                    placedChip.value_or(pose.movedTo(rounded(pose.centre)))};

    // A chip that was dragged into place is deselected, because its handles would only hide the
    // board.
    if (m_grip == Pointer && placedChip && wasCarried)
        m_selected = -1;
    m_grip = Empty;
    if (!changesNothing)
        m_session.moveChip(move);
    emit changed();
}

bool ChipInput::putBack()
{
    if (m_grip == Empty && !m_ringTurn)
        return false;
    m_grip = Empty;
    m_ringTurn.reset();
    emit changed();
    return true;
}

void ChipInput::previewMoveTo(QPointF point)
{
    std::optional<Pose> aimed;
    if (m_selected >= 0 && position().puzzle().bounds().contains(toPoint(point)))
        aimed = position().landing(m_selected, poseForClickAt(toPoint(point)));
    if (std::exchange(m_previewedLanding, aimed) != aimed)
        emit changed();
}

void ChipInput::stopPreview()
{
    if (std::exchange(m_previewedLanding, std::nullopt))
        emit changed();
}

bool ChipInput::moveSelectedTo(QPointF point)
{
    if (m_selected < 0 || m_grip != Empty || !position().puzzle().bounds().contains(toPoint(point)))
        return false;
    const Pose pose = poseForClickAt(toPoint(point));
    carry(Pointer);
    m_carried = pose;
    drop();
    return true;
}

void ChipInput::pickUp()
{
    if (m_selected < 0 || m_grip != Empty)
        return;
    m_session.report(GameEvent::PickUp);
    carry(Keys);
    if (position().state(m_selected).fit == Fit::OffBoard)
        m_carried.centre = position().puzzle().bounds().centre();
    emit changed();
}

void ChipInput::nudge(int columns, int rows, bool finely)
{
    if (m_selected < 0 || m_grip == Pointer)
        return;
    if (m_grip == Empty)
        carry(Keys);
    const Point step = Point{1.0 * columns, 1.0 * rows} * rules().keyStep(finely);
    const Pose next = m_carried.movedTo(m_carried.centre + step);
    const Point back =
        shiftInto(rules().alignedPose(chip(), next).bounds(chip().outline), viewBox());
    const bool isAtTheEdge = dot(back, step) <= -dot(step, step);
    if (!isAtTheEdge)
        m_carried = next;
    emit changed();
}

void ChipInput::sendHome()
{
    if (m_selected < 0)
        return;
    putBack();
    const Move move = position().moveHome(m_selected);
    if (move.pose != position().state(m_selected).pose)
        m_session.moveChip(move);
}

void ChipInput::turn(int direction, bool coarsely)
{
    if (m_selected < 0)
        return;
    const Pose pose = m_grip == Empty ? restingPose() : m_carried;
    // A diagonal chip turns by 45° even with quarter turns on, so that it can get upright again.
    const Angle step = pose.isUpright() ? turnStep() : position().puzzle().turnStep();
    reorient(pose.turned(direction * step * (coarsely ? std::max(1, eighthTurn / step) : 1)));
}

void ChipInput::flip()
{
    if (m_selected >= 0)
        reorient((m_grip == Empty ? restingPose() : m_carried).flipped());
}

void ChipInput::turnRingBy(qreal degrees)
{
    if (m_selected < 0 || m_grip != Empty)
        return;
    m_session.takeOver();
    m_ringTurn = qRound(degrees * fullTurn / 360);
    emit changed();
}

void ChipInput::releaseRing()
{
    if (!m_ringTurn)
        return;
    const Pose free = shownPose(m_selected);
    const Angle nearest = qRound(1.0 * free.angle / turnStep()) * turnStep() % fullTurn;
    putBack();
    if (nearest != restingPose().angle)
        reorient({free.centre, nearest, free.mirrored});
}

Box ChipInput::viewBox() const
{
    return toBox(m_view.united(toRectF(position().layout().table)));
}

void ChipInput::carry(Grip grip)
{
    m_session.takeOver();
    m_ringTurn.reset();
    m_previewedLanding.reset();
    m_pickedUpAs = m_carried = shownPose(m_selected);
    m_grip = grip;
}

Pose ChipInput::restingPose() const
{
    const ChipState& state = position().state(m_selected);
    return state.pose.movedTo(state.pivot);
}

Pose ChipInput::poseForClickAt(Point point) const
{
    const Pose lying = position().state(m_selected).pose;
    if (m_hintedPlace && m_hintedPlace->chip == m_selected
        && ChipPainter(chip()).contains(m_hintedPlace->pose, toPointF(point)))
        return lying.movedTo(m_hintedPlace->pose.centre);
    return position().landingOver(m_selected, point).value_or(lying.movedTo(point));
}

void ChipInput::reorient(const Pose& pose)
{
    if (m_grip == Empty) {
        // A chip on its hinted place turns about that place, so that the right turn seats it.
        const bool isOnHintedPlace = m_hintedPlace && m_hintedPlace->chip == m_selected
                                     && position().isMisfitNear(*m_hintedPlace);
        const Point centre = isOnHintedPlace ? m_hintedPlace->pose.centre : pose.centre;
        m_session.moveChip({Move::Kind::Turn, m_selected, pose.movedTo(centre)});
    } else {
        m_session.report(pose.mirrored != m_carried.mirrored ? GameEvent::Flip : GameEvent::Turn);
        m_carried = pose;
        emit changed();
    }
}

} // namespace baibian::chips
