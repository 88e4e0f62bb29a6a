#include "model/chips/gesture_demo_controller.h"

#include "engine/chips/solutions.h"
#include "paint/chips/chip_colors.h"
#include "paint/chips/chip_painter.h"

#include <QJsonArray>

namespace baibian::chips {

QStringList GestureDemoController::Plan::gestures() const
{
    QStringList names;
    if (to.centre != from.centre)
        names.append("drag");
    if (to.angle != from.angle)
        names.append("turn");
    if (to.mirrored != from.mirrored)
        names.append("flip");
    return names;
}

GestureDemoController::GestureDemoController(const ChipsSession& session, const ChipInput& input,
                                             Settings& settings)
    : m_session(session), m_input(input), m_settings(settings)
{
    connect(&input, &ChipInput::changed, this, [this] {
        if (m_input.grip() != ChipInput::Empty)
            stop();
    });
}

void GestureDemoController::handleEvent(const GameEvent& event)
{
    const bool isHelp = event.kind == GameEvent::Advised && event.request != HelpRequest::Coach;
    if (event.changesPosition() || isHelp)
        stop();
    const bool hasMissed = event.kind == GameEvent::Moved && m_isForBeginners
                           && !m_session.position().chipsThatAre(Fit::Misfit).empty();
    const bool isNewcomer = m_isForBeginners || m_session.records().isEmpty();
    if (isNewcomer && !m_session.isScratch() && m_session.allowsHelp()
        && (event.kind == GameEvent::Opened || hasMissed))
        start();
}

void GestureDemoController::showAgain()
{
    stop();
    if (const std::vector<Plan> plans = plansThatRevealNothing(); !plans.empty()) {
        m_plan = plans.front();
        emit changed();
    }
}

void GestureDemoController::stop()
{
    m_job.cancel();
    if (std::exchange(m_plan, std::nullopt))
        emit changed();
}

QVariantMap GestureDemoController::plan() const
{
    if (!m_plan)
        return {};
    const auto& [index, from, to] = *m_plan;
    const Puzzle& puzzle = m_session.position().puzzle();
    const ChipPainter art(puzzle.chip(index));
    const Pose flipped{from.centre, from.angle, to.mirrored};
    return {{"art", QVariant::fromValue(art)},
            {"color", colorOf(puzzle.chip(index), puzzle.chipSet()).value},
            {"radius", art.radius()},
            {"grip", toPointF(from.map(art.badgePoint()) - from.centre)},
            {"turnedGrip", toPointF(to.map(art.badgePoint()) - to.centre)},
            {"from", toPointF(from.centre)},
            {"degrees", from.degrees()},
            {"mirrored", from.mirrored},
            {"flips", to.mirrored != from.mirrored},
            {"turns", flipped.turnTo(to) / m_input.turnStep()},
            {"turnDegrees", Pose{.angle = m_input.turnStep()}.degrees()},
            {"to", toPointF(to.centre)}};
}

void GestureDemoController::markShown()
{
    QStringList shown = m_settings.value(shownSetting).toStringList() + gestures();
    shown.removeDuplicates();
    m_settings.setValue(shownSetting, QJsonArray::fromStringList(shown));
}

QStringList GestureDemoController::unshownGestures() const
{
    const QStringList shown = m_settings.value(shownSetting).toStringList();
    QStringList names{"drag", "turn", "flip"};
    names.removeIf([&](const QString& name) { return shown.contains(name); });
    return names;
}

void GestureDemoController::start()
{
    if (m_session.phase() != Session::Playing || unshownGestures().isEmpty())
        return;
    if (!m_isForBeginners) {
        startFirstOf(plansThatRevealNothing());
        return;
    }
    const auto solve = [position = m_session.position()](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(std::chrono::seconds(1), stop);
        return Solver().advise(position, budget);
    };
    m_job.start(solve, [this](const SolverAdvice<Move, ChipHint>& advice) {
        std::vector<Plan> plans;
        for (const Move& move : advice.line) {
            if (advice.verdict != Verdict::Solvable
                || !m_session.position().landing(move.chip, move.pose))
                continue;
            const Pose from = m_input.shownPose(move.chip);
            plans.push_back(
                {move.chip, from,
                 easiestPose(m_session.position().puzzle(), {move.chip, move.pose}, from)});
        }
        startFirstOf(plans);
    });
}

// Starts the simplest plan that contains the earliest gesture that is still to be shown.
void GestureDemoController::startFirstOf(std::vector<Plan> plans)
{
    std::ranges::stable_sort(plans, {}, [](const Plan& plan) { return plan.gestures().size(); });
    for (const QString& gesture : unshownGestures()) {
        const auto found = std::ranges::find_if(
            plans, [&](const Plan& plan) { return plan.gestures().contains(gesture); });
        if (found != plans.end()) {
            m_plan = *found;
            emit changed();
            return;
        }
    }
}

// Each of these plans flips and turns a loose chip, and drags it over the middle of the board.
std::vector<GestureDemoController::Plan> GestureDemoController::plansThatRevealNothing() const
{
    const Position& position = m_session.position();
    std::vector<Plan> plans;
    for (const int chip : position.chipsThatAre(Fit::OffBoard)) {
        const Pose from = m_input.shownPose(chip);
        const Pose to =
            from.flipped().turned(quarterTurn).movedTo(position.puzzle().bounds().centre());
        // A chip that looks the same when flipped would not show what flipping does, so it is last.
        const bool isSymmetric =
            coverTheSame(position.puzzle(), {chip, from}, {chip, from.flipped()});
        plans.insert(isSymmetric ? plans.end() : plans.begin(), {chip, from, to});
    }
    return plans;
}

} // namespace baibian::chips
