#include "model/chips/chip_list_model.h"

#include "paint/chips/chip_colors.h"
#include "paint/chips/chip_names.h"
#include "paint/chips/tangram_paths.h"

#include <algorithm>

namespace baibian::chips {
namespace {

QVariantMap noSelection()
{
    return {{"atRest", false}, {"pivot", QPointF()}, {"radius", 0}, {"hasTarget", false}};
}

QVariantMap ghostAt(const Pose& pose, bool isVisible)
{
    return {{"visible", isVisible},
            {"centre", toPointF(pose.centre)},
            {"degrees", pose.degrees()},
            {"mirrored", pose.mirrored}};
}

} // namespace

ChipListModel::ChipListModel(const ChipsSession& session, const ChipInput& input,
                             const ChipHintPresenter& hints)
    : m_session(session), m_input(input), m_hints(hints), m_selection(noSelection())
{
    connect(&input, &ChipInput::changed, this, &ChipListModel::update);
    connect(&input, &ChipInput::viewChanged, this, &ChipListModel::restack);
    connect(&hints, &ChipHintPresenter::changed, this, &ChipListModel::update);
}

QVariantMap ChipListModel::describeSelection() const
{
    const int chip = m_input.selected();
    if (chip < 0 || chip >= rowCount() || m_input.holds(chip))
        return noSelection();
    const QPointF pivot = toPointF(m_session.position().state(chip).pivot);
    return {{"atRest", true},
            {"pivot",
             m_input.view().contains(pivot) ? pivot : toPointF(m_input.shownPose(chip).centre)},
            {"radius", m_art[chip].radius()},
            {"hasTarget", m_hints.targetOf(chip).has_value()}};
}

int ChipListModel::chipAt(QPointF point) const
{
    int topmost = -1;
    for (int chip = 0; chip < rowCount(); ++chip) {
        if (m_art[chip].contains(m_input.shownPose(chip), point)
            && (topmost < 0 || zOrderOf(chip) > zOrderOf(topmost)))
            topmost = chip;
    }
    return topmost;
}

bool ChipListModel::isOnTarget(QPointF point) const
{
    for (int chip = 0; chip < rowCount(); ++chip) {
        if (const auto target = m_hints.targetOf(chip))
            return m_art[chip].contains(*target, point);
    }
    return false;
}

QHash<int, QByteArray> ChipListModel::roleNames() const
{
    return {{ArtRole, "art"},         {ColorRole, "color"},
            {NameRole, "name"},       {RadiusRole, "radius"},
            {CentreRole, "centre"},   {BadgePointRole, "badgePoint"},
            {DegreesRole, "degrees"}, {MirroredRole, "mirrored"},
            {ZOrderRole, "zOrder"},   {HeldRole, "held"},
            {PlacedRole, "placed"},   {MarkRole, "mark"},
            {OverlapRole, "overlap"}, {LandingRole, "landing"},
            {TargetRole, "target"},   {WrongPlaceRole, "wrongPlace"}};
}

void ChipListModel::reset()
{
    const Puzzle& puzzle = m_session.position().puzzle();
    // The new bounds are announced before the chips, or the chips would be animated into them.
    m_bounds = toRectF(m_session.position().layout().table);
    emit puzzleChanged();

    m_art.clear();
    QList<Row> rows;
    for (int chip = 0; chip < puzzle.chipCount(); ++chip) {
        const ChipPainter& art = m_art.emplace_back(puzzle.chip(chip));
        rows.append({{ArtRole, QVariant::fromValue(art)},
                     {ColorRole, colorOf(puzzle.chip(chip), puzzle.chipSet()).value},
                     {NameRole, ChipNames::of(puzzle, chip)},
                     {RadiusRole, art.radius()}});
    }
    m_stack = stackWithNothingBuried();
    setRows(rows);
    emit puzzleChanged();
}

void ChipListModel::restack()
{
    if (rowCount() == 0)
        return;
    m_stack = stackWithNothingBuried();
    update();
}

void ChipListModel::update()
{
    refresh();
    if (const QVariantMap now = describeSelection(); std::exchange(m_selection, now) != now)
        emit selectionChanged();
}

// Returns the drawing order, with any loose chip that others would hide completely raised to the
// top.
std::vector<int> ChipListModel::stackWithNothingBuried() const
{
    const Position& position = m_session.position();
    std::vector<int> stack = position.stack();
    const auto isBuried = [&](int chip) {
        const Pose pose = m_input.shownPose(chip);
        return std::ranges::all_of(position.puzzle().chip(chip).landmarks, [&](Point landmark) {
            const QPointF point = toPointF(pose.map(landmark));
            return std::any_of(std::ranges::find(stack, chip) + 1, stack.end(), [&](int above) {
                return position.state(above).fit != Fit::Placed
                       && m_art[above].contains(m_input.shownPose(above), point);
            });
        });
    };
    for (const int chip : position.stack()) {
        if (isBuried(chip)) {
            std::erase(stack, chip);
            stack.push_back(chip);
        }
    }
    return stack;
}

ChipListModel::Row ChipListModel::changingRoles(int chip) const
{
    const auto ghost = [](const std::optional<Pose>& pose) {
        static const QVariantMap hidden = ghostAt({}, false);
        return pose ? ghostAt(*pose, true) : hidden;
    };
    const ChipState& state = m_session.position().state(chip);
    const Pose pose = m_input.shownPose(chip);
    const bool held = m_input.holds(chip);
    const bool overlaps = markOf(chip) == Misfit && m_session.position().puzzle().isTangram();
    return {{HeldRole, held},
            {CentreRole, toPointF(pose.centre)},
            {BadgePointRole, toPointF(pose.map(m_art[chip].badgePoint()) - pose.centre)},
            {DegreesRole, pose.degrees()},
            {MirroredRole, pose.mirrored},
            {ZOrderRole, zOrderOf(chip)},
            {PlacedRole, state.fit == Fit::Placed && !held},
            {MarkRole, static_cast<int>(markOf(chip))},
            {OverlapRole, QVariant::fromValue(overlaps ? overlapOf(m_session.position(), chip)
                                                       : QPainterPath())},
            {LandingRole, ghost(chip == m_input.selected() ? m_input.landing() : std::nullopt)},
            {WrongPlaceRole, ghost(m_hints.wrongPlaceOf(chip))},
            {TargetRole, ghost(m_hints.targetOf(chip))}};
}

int ChipListModel::zOrderOf(int chip) const
{
    // Placed chips are drawn below all loose ones, so that they can never hide one.
    const bool placed = m_session.position().state(chip).fit == Fit::Placed;
    if (m_input.holds(chip))
        return 2 * maxChips;
    const auto inStack = std::ranges::find(m_stack, chip) - m_stack.begin();
    return (placed ? 0 : maxChips) + static_cast<int>(inStack);
}

ChipListModel::Mark ChipListModel::markOf(int chip) const
{
    if (m_input.holds(chip))
        return NoMark;
    constexpr std::array markOfCorrection{Misfit, Flip, TurnLeft, TurnRight, Slide};
    if (m_hints.showsNoRoomFor(chip))
        return NoRoom;
    if (m_session.position().state(chip).fit == Fit::Misfit)
        return markOfCorrection.at(static_cast<std::size_t>(m_hints.correctionOf(chip)));
    if (m_hints.asksToLift(chip))
        return Lift;
    return m_hints.highlightsChip(chip) ? TryNext : NoMark;
}

} // namespace baibian::chips
