#include "model/chips/guide.h"

#include "engine/chips/grid_fit.h"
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
    if (!m_next || seats() != m_seatsAtHint) {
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

Guide::Seats Guide::seats() const
{
    Seats cells(position().chipCount());
    for (const int chip : position().chipsThatAre(Fit::Seated))
        cells[chip] = cellsUnder(position().puzzle().chip(chip), position().state(chip).pose);
    return cells;
}

bool Guide::hintStillHolds() const
{
    Seats now = seats();
    Seats expected = m_seatsAtHint;
    if (m_next) {
        // Once its place is shown, the chip may rest elsewhere on its way there.
        const int chip = m_next->chip;
        if (m_showsWhere && now[chip] != cellsUnder(position().puzzle().chip(chip), m_next->pose))
            now[chip].clear();
    }
    for (const int chip : m_lift) {
        if (now[chip].empty())
            expected[chip].clear();
    }
    return now == expected;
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
            m_seatsAtHint = seats();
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
    m_seatsAtHint = seats();
    sayHint();
    emit changed();
}

void Guide::coach()
{
    // A hint already says as much, unless the chip it names has been seated somewhere else.
    if (hasHint() && seats() == m_seatsAtHint)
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
    const Chip& chip = puzzle.chip(m_next->chip);
    const Pose& pose = position().state(m_next->chip).pose;
    const Shape target(cellsUnder(chip, m_next->pose));
    const bool needsFlip = poseFor(chip, {chip.kind, &target, {}}, pose).mirrored != pose.mirrored;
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
    return last.pose.isUpright() ? tr("That chip doesn’t fit there.")
                                 : tr("That chip is diagonal: turn it once more.");
}

} // namespace baibian::chips
