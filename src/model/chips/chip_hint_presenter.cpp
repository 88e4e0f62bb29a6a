#include "model/chips/chip_hint_presenter.h"

#include "engine/chips/solutions.h"
#include "paint/chips/chip_names.h"

#include <algorithm>

namespace baibian::chips {

ChipHintPresenter::ChipHintPresenter(ChipsSession& session, Game& game)
    : HintPresenter(session, game), m_session(session)
{
}

void ChipHintPresenter::hint()
{
    if (!m_next || !placedChipsAreUnchanged()) {
        ++m_hintsAwaited;
        m_session.requestHelp(HelpRequest::Hint);
        return;
    }
    m_showsWhere = true;
    sayHint();
    emit changed();
}

bool ChipHintPresenter::asksToLift(int chip) const
{
    return std::ranges::find(m_lift, chip) != m_lift.end();
}

std::optional<Pose> ChipHintPresenter::targetOf(int chip) const
{
    return m_next && m_next->chip == chip && m_showsWhere ? std::optional(m_next->pose)
                                                          : std::nullopt;
}

bool ChipHintPresenter::placedChipsAreUnchanged(const std::function<bool(int)>& mayDiffer) const
{
    std::array both{position().placedChips(), m_placedAtHint};
    for (PlacedChips& placedChips : both)
        std::erase_if(placedChips,
                      [&](const PlacedChip& placedChip) { return mayDiffer(placedChip.chip); });
    return both[0].size() == both[1].size()
           && areTheSameSolution(position().puzzle(), both[0], both[1]);
}

bool ChipHintPresenter::hintStillHolds() const
{
    return placedChipsAreUnchanged([this](int chip) {
        const ChipState& state = position().state(chip);
        // The hinted chip may be put down elsewhere on its way to its outline, without ending the
        // hint.
        if (const auto target = targetOf(chip))
            return !coverTheSame(position().puzzle(), {chip, state.pose}, {chip, *target});
        return asksToLift(chip) && state.fit != Fit::Placed;
    });
}

void ChipHintPresenter::clearHint()
{
    m_next.reset();
    m_showsWhere = false;
    m_lift.clear();
}

void ChipHintPresenter::followPosition(const GameEvent& event)
{
    m_hintsAwaited = 0;
    if (!event.beginsAttempt() && hasHint() && m_session.phase() == Session::Playing
        && hintStillHolds()) {
        std::erase_if(m_lift, [&](int chip) { return position().state(chip).fit != Fit::Placed; });
        if (!m_next)
            m_placedAtHint = position().placedChips();
    } else {
        clearHint();
    }

    if (hasHint())
        sayHint();
    else if (m_session.phase() == Session::Answered)
        say(afterAnswer);
    else
        sayAfterMove([this] { return Remark{Game::Plain, misfitRemark()}; });
}

void ChipHintPresenter::takeAdvice(HelpRequest request)
{
    if (request == HelpRequest::Coach) {
        // The coach stays quiet while a hint that still applies is showing.
        if (!hasHint() || !placedChipsAreUnchanged())
            sayAsCoach([this] { return coachRemark(); });
        return;
    }
    clearHint();
    if (m_session.advice().line.empty())
        say([this] { return whyThereIsNoLine(); });
    else if (request == HelpRequest::Hint)
        takeHint();
}

void ChipHintPresenter::takeHint()
{
    m_next = m_session.advice().detail.next;
    m_lift = m_session.advice().detail.lift;
    m_placedAtHint = position().placedChips();
    m_showsWhere = std::exchange(m_hintsAwaited, 0) > 1;
    sayHint();
}

Game::Remark ChipHintPresenter::coachRemark() const
{
    QString misfit = misfitRemark();
    if (misfit.isEmpty() && !position().chipsThatAre(Fit::Misfit).empty())
        misfit = tr("A chip with a cross doesn’t count.");
    const auto judge = [&](Game::Tone tone, const QString& verdict) {
        //: Two sentences
        return Remark{tone, misfit.isEmpty() ? verdict : tr("%1 %2").arg(misfit, verdict)};
    };
    if (m_session.advice().verdict == Verdict::Solvable)
        return judge(misfit.isEmpty() ? Game::Good : Game::Plain,
                     tr("The board is still solvable."));
    if (m_session.advice().verdict == Verdict::DeadEnd)
        return judge(Game::Warning, tr("Dead end: the other chips can’t fill the rest."));
    return whyThereIsNoLine();
}

Game::Remark ChipHintPresenter::hintRemark() const
{
    const Puzzle& puzzle = position().puzzle();
    if (!m_next)
        return {Game::Warning, tr("Dead end. Lift %1.").arg(ChipNames::of(puzzle, m_lift))};

    const QString name = ChipNames::of(puzzle, std::vector{m_next->chip});
    const ChipState& now = position().state(m_next->chip);
    const Pose goal = easiestPose(puzzle, {m_next->chip, m_next->pose}, now.pose);
    QString text = tr("Put %1 on the outline.");
    if (!m_showsWhere)
        text = now.fit == Fit::Misfit ? tr("Move %1: it doesn’t fit there. Hint again shows where.")
                                      : tr("Try %1 next. Hint again shows where.");
    else if (goal.mirrored != now.pose.mirrored)
        text = tr("Flip %1, and put it on the outline.");
    else if (goal.angle != now.pose.angle)
        text = tr("Turn %1, and put it on the outline.");
    return {Game::Good, text.arg(name)};
}

Game::Remark ChipHintPresenter::whyThereIsNoLine() const
{
    const Verdict verdict = m_session.advice().verdict;
    if (verdict == Verdict::Unsolvable)
        return {Game::Warning, tr("The chips can’t fill this board in any way.")};
    if (verdict == Verdict::DeadEnd)
        return {Game::Warning, tr("Dead end. Lift a few chips and ask again.")};
    return {Game::Plain, tr("This board is too big to tell yet. Place more chips and ask again.")};
}

QString ChipHintPresenter::misfitRemark() const
{
    const ChipState& last = position().state(position().stack().back());
    if (last.fit != Fit::Misfit || m_session.phase() != Session::Playing)
        return {};
    if (position().puzzle().isTangram())
        return tr("The hatched part sticks out or overlaps.");
    return last.pose.isUpright() ? tr("That chip doesn’t fit there.")
                                 : tr("That chip is diagonal: turn it once more.");
}

} // namespace baibian::chips
