#include "model/chips/guide.h"

#include "engine/chips/solutions.h"
#include "model/chips/chip_names.h"

#include <algorithm>

namespace baibian::chips {

Guide::Guide(ChipsSession& session, Game& voice) : Narrator(session, voice), m_session(session)
{
    connect(&session, &Session::opened, this, [this] {
        clearHint();
        followPosition();
    });
    connect(&session, &Session::restarted, this, [this] {
        clearHint();
        say({Game::Plain,
             m_session.canUndo() ? tr("A fresh start. Undo brings your chips back.") : ""});
    });
    connect(&session, &Session::positionChanged, this, &Guide::followPosition);
    connect(&session, &Session::advised, this, &Guide::takeAdvice);
}

void Guide::hint()
{
    if (!m_next || !seatsAreUnchanged()) {
        m_session.request(Session::Request::Hint);
        return;
    }
    m_showsWhere = true;
    sayHint();
    emit changed();
}

bool Guide::asksToLift(int chip) const
{
    return std::ranges::find(m_lift, chip) != m_lift.end();
}

std::optional<Pose> Guide::targetOf(int chip) const
{
    return m_next && m_next->chip == chip && m_showsWhere ? std::optional(m_next->pose)
                                                          : std::nullopt;
}

bool Guide::seatsAreUnchanged(const std::function<bool(int)>& mayDiffer) const
{
    std::array both{position().seats(), m_seatsAtHint};
    for (Seats& seats : both)
        std::erase_if(seats, [&](const Seat& seat) { return mayDiffer(seat.chip); });
    return both[0].size() == both[1].size()
           && areTheSameSolution(position().puzzle(), both[0], both[1]);
}

bool Guide::hintStillHolds() const
{
    return seatsAreUnchanged([this](int chip) {
        const ChipState& state = position().state(chip);
        // Once its place is shown, a chip may rest elsewhere on its way there.
        if (const auto target = targetOf(chip))
            return !coverTheSame(position().puzzle(), {chip, state.pose}, {chip, *target});
        return asksToLift(chip) && state.fit != Fit::Seated;
    });
}

void Guide::clearHint()
{
    m_next.reset();
    m_showsWhere = false;
    m_lift.clear();
    emit changed();
}

void Guide::followPosition()
{
    if (hasHint() && m_session.phase() == Session::Playing && hintStillHolds()) {
        std::erase_if(m_lift, [&](int chip) { return position().state(chip).fit != Fit::Seated; });
        if (!m_next)
            m_seatsAtHint = position().seats();
        emit changed();
    } else {
        clearHint();
    }

    if (hasHint())
        sayHint();
    else if (m_session.phase() == Session::Answered)
        say({Game::Plain, tr("Here is one answer. Undo takes it back, so that you can try it.")});
    else
        sayAfterMove({Game::Plain, misfitRemark()});
}

void Guide::takeAdvice(Session::Request request)
{
    if (request == Session::Request::Coach) {
        coach();
        return;
    }
    clearHint();
    if (m_session.advice().line.empty())
        say(whyThereIsNoLine());
    else if (request == Session::Request::Hint)
        takeHint();
}

void Guide::takeHint()
{
    m_next = m_session.advice().detail.next;
    m_lift = m_session.advice().detail.lift;
    m_seatsAtHint = position().seats();
    sayHint();
    emit changed();
}

void Guide::coach()
{
    // A hint already says as much, unless the chip it names has been seated somewhere else.
    if (hasHint() && seatsAreUnchanged())
        return;
    const QString misfit = misfitRemark();
    const auto judge = [&](Game::Tone tone, const QString& verdict) {
        //: Two sentences
        sayAsCoach({tone, misfit.isEmpty() ? verdict : tr("%1 %2").arg(misfit, verdict)});
    };
    if (m_session.advice().verdict == Verdict::Solvable)
        judge(misfit.isEmpty() ? Game::Good : Game::Plain, tr("The board is still solvable."));
    else if (m_session.advice().verdict == Verdict::DeadEnd)
        judge(Game::Warning, tr("Dead end: the other chips can’t fill the rest."));
    else
        sayAsCoach(whyThereIsNoLine());
}

void Guide::sayHint()
{
    const Puzzle& puzzle = position().puzzle();
    if (!m_next) {
        say({Game::Warning, tr("Dead end. Lift %1.").arg(ChipNames::of(puzzle, m_lift))});
        return;
    }

    const QString name = ChipNames::of(puzzle, m_next->chip);
    const Pose& pose = position().state(m_next->chip).pose;
    const bool needsFlip =
        easiestPose(puzzle, {m_next->chip, m_next->pose}, pose).mirrored != pose.mirrored;
    if (!m_showsWhere)
        say({Game::Good, tr("Try %1 next. Hint again shows where.").arg(name)});
    else if (needsFlip)
        say({Game::Good, tr("Flip %1, and put it on the outline.").arg(name)});
    else
        say({Game::Good, tr("Put %1 on the outline.").arg(name)});
}

Narrator::Remark Guide::whyThereIsNoLine() const
{
    const Verdict verdict = m_session.advice().verdict;
    if (verdict == Verdict::Unsolvable)
        return {Game::Warning, tr("The chips can’t fill this board in any way.")};
    if (verdict == Verdict::DeadEnd)
        return {Game::Warning, tr("Dead end. Lift a few chips and ask again.")};
    return {Game::Plain, tr("This board is too big to tell yet. Place more chips and ask again.")};
}

QString Guide::misfitRemark() const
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
