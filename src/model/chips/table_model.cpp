#include "model/chips/table_model.h"

#include "model/chips/chip_names.h"
#include "paint/chips/chip_colors.h"
#include "paint/chips/figure_art.h"

#include <algorithm>

namespace baibian::chips {

TableModel::TableModel(const ChipsSession& session, const Hand& hand, const Guide& guide)
    : m_session(session), m_hand(hand), m_guide(guide)
{
    connect(&session, &Session::opened, this, &TableModel::reset);
    connect(&session, &Session::positionChanged, this, &TableModel::restack);
    connect(&hand, &Hand::changed, this, &TableModel::update);
    connect(&hand, &Hand::viewChanged, this, &TableModel::restack);
    connect(&guide, &Guide::changed, this, &TableModel::update);
    // The hand and the guide hear of a new puzzle first, while the rows are still the old one's.
    connect(&session, &Session::closing, this, [this] { setRows({}); });
}

QVariantMap TableModel::selection() const
{
    const int chip = m_hand.selected();
    if (chip < 0 || chip >= rowCount() || m_hand.holds(chip))
        return {{"atRest", false}, {"pivot", QPointF()}, {"radius", 0}, {"hasTarget", false}};
    const QPointF pivot = toPointF(m_session.position().state(chip).pivot);
    return {
        {"atRest", true},
        {"pivot", m_hand.view().contains(pivot) ? pivot : toPointF(m_hand.shownPose(chip).centre)},
        {"radius", m_art[chip].radius()},
        {"hasTarget", m_guide.targetOf(chip).has_value()}};
}

int TableModel::chipAt(QPointF point) const
{
    int topmost = -1;
    for (int chip = 0; chip < rowCount(); ++chip) {
        if (m_art[chip].contains(m_hand.shownPose(chip), point)
            && (topmost < 0 || levelOf(chip) > levelOf(topmost)))
            topmost = chip;
    }
    return topmost;
}

bool TableModel::isOnTarget(QPointF point) const
{
    for (int chip = 0; chip < rowCount(); ++chip) {
        if (const auto target = m_guide.targetOf(chip))
            return m_art[chip].contains(*target, point);
    }
    return false;
}

QHash<int, QByteArray> TableModel::roleNames() const
{
    return {{ArtRole, "art"},         {ColorRole, "color"},       {NameRole, "name"},
            {RadiusRole, "radius"},   {CentreRole, "centre"},     {HeartRole, "heart"},
            {DegreesRole, "degrees"}, {MirroredRole, "mirrored"}, {LevelRole, "level"},
            {HeldRole, "held"},       {SeatedRole, "seated"},     {MarkRole, "mark"},
            {ClashRole, "clash"},     {LandingRole, "landing"},   {TargetRole, "target"}};
}

void TableModel::reset()
{
    const Puzzle& puzzle = m_session.position().puzzle();
    // The view has to know the new bounds before it sees the chips, or they would glide into them.
    m_bounds = toRectF(m_session.position().layout().table);
    emit puzzleChanged();

    m_art.clear();
    QList<Row> rows;
    for (int chip = 0; chip < puzzle.chipCount(); ++chip) {
        const ChipArt& art = m_art.emplace_back(puzzle.chip(chip));
        rows.append({{ArtRole, QVariant::fromValue(art)},
                     {ColorRole, chipColor(chip)},
                     {NameRole, ChipNames::of(puzzle, chip)},
                     {RadiusRole, art.radius()}});
    }
    m_stack = stackWithNothingBuried();
    setRows(rows);
    emit puzzleChanged();
}

void TableModel::restack()
{
    if (rowCount() == 0)
        return;
    m_stack = stackWithNothingBuried();
    update();
}

void TableModel::update()
{
    refresh();
    emit selectionChanged();
}

// A loose chip that others cover completely comes up on top of them.
std::vector<int> TableModel::stackWithNothingBuried() const
{
    const Position& position = m_session.position();
    std::vector<int> stack = position.stack();
    const auto isBuried = [&](int chip) {
        const Pose pose = m_hand.shownPose(chip);
        return std::ranges::all_of(position.puzzle().chip(chip).landmarks, [&](Point landmark) {
            const QPointF point = toPointF(pose.map(landmark));
            return std::any_of(std::ranges::find(stack, chip) + 1, stack.end(), [&](int above) {
                return position.state(above).fit != Fit::Seated
                       && m_art[above].contains(m_hand.shownPose(above), point);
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

TableModel::Row TableModel::changingRoles(int chip) const
{
    const auto ghost = [](const std::optional<Pose>& pose) {
        const Pose shown = pose.value_or(Pose());
        return QVariantMap{{"visible", pose.has_value()},
                           {"centre", toPointF(shown.centre)},
                           {"degrees", shown.degrees()},
                           {"mirrored", shown.mirrored}};
    };
    const ChipState& state = m_session.position().state(chip);
    const Pose pose = m_hand.shownPose(chip);
    const bool held = m_hand.holds(chip);
    const bool clashes = markOf(chip) == Misfit && m_session.position().puzzle().isTangram();
    return {{HeldRole, held},
            {CentreRole, toPointF(pose.centre)},
            {HeartRole, toPointF(pose.map(m_art[chip].heart()) - pose.centre)},
            {DegreesRole, pose.degrees()},
            {MirroredRole, pose.mirrored},
            {LevelRole, levelOf(chip)},
            {SeatedRole, state.fit == Fit::Seated && !held},
            {MarkRole, static_cast<int>(markOf(chip))},
            {ClashRole,
             QVariant::fromValue(clashes ? clashOf(m_session.position(), chip) : QPainterPath())},
            {LandingRole, ghost(held ? m_hand.landing() : std::nullopt)},
            {TargetRole, ghost(m_guide.targetOf(chip))}};
}

int TableModel::levelOf(int chip) const
{
    // Seated chips lie in the board, so they can never hide a loose one.
    const bool seated = m_session.position().state(chip).fit == Fit::Seated;
    if (m_hand.holds(chip))
        return 2 * maxChips;
    const auto inStack = std::ranges::find(m_stack, chip) - m_stack.begin();
    return (seated ? 0 : maxChips) + static_cast<int>(inStack);
}

TableModel::Mark TableModel::markOf(int chip) const
{
    if (m_hand.holds(chip))
        return NoMark;
    if (m_session.position().state(chip).fit == Fit::Misfit)
        return Misfit;
    if (m_guide.asksToLift(chip))
        return Lift;
    return m_guide.pointsAt(chip) ? TryNext : NoMark;
}

} // namespace baibian::chips
