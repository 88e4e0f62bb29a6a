#include "engine/chips/position.h"

#include <algorithm>
#include <iterator>

namespace baibian::chips {

bool isPossible(const Puzzle& puzzle, const Move& move)
{
    constexpr double fartherThanAnyScreen = 10'000;
    return move.chip >= 0 && move.chip < puzzle.chipCount() && move.pose.angle >= 0
           && move.pose.angle < fullTurn && move.pose.angle % puzzle.turnStep() == 0
           && puzzle.bounds().grown(fartherThanAnyScreen).contains(move.pose.centre);
}

Position::Position(const Puzzle& puzzle)
    : m_setting(std::make_shared<const Setting>(Setting{puzzle, layOut(puzzle)}))
{
    for (const Pose& home : layout().homes) {
        m_stack.push_back(static_cast<int>(m_states.size()));
        m_states.push_back({home, home.centre, Fit::Aside});
    }
}

Position::Position(const Puzzle& puzzle, const Seats& lying) : Position(puzzle)
{
    for (const Seat& seat : lying) {
        const bool fits = Fitting::of(puzzle).fits(puzzle, seats(), seat);
        m_states[seat.chip] = {seat.pose, seat.pose.centre,
                               fits ? Fit::Seated : misfitOrAside(seat)};
    }
}

std::vector<int> Position::chipsThatAre(Fit fit) const
{
    std::vector<int> chips;
    std::ranges::copy_if(m_stack, std::back_inserter(chips),
                         [&](int chip) { return state(chip).fit == fit; });
    return chips;
}

bool Position::isSolved() const
{
    // Seated chips don't overlap, and together the chips are as large as the room.
    return !puzzle().isMat()
           && std::ranges::count(m_states, Fit::Seated, &ChipState::fit) == chipCount();
}

Seats Position::seats() const
{
    Seats seated;
    for (const int chip : chipsThatAre(Fit::Seated))
        seated.push_back({chip, state(chip).pose});
    return seated;
}

std::optional<Pose> Position::landing(int chip, const Pose& pose) const
{
    const Seats landed = land(chip, pose);
    return landed.empty() ? std::nullopt : std::optional(landed.front().pose);
}

std::optional<Position> Position::after(const Move& move) const
{
    if (isSolved() || !isPossible(puzzle(), move))
        return std::nullopt;
    Position next = *this;
    next.put(move);
    std::erase(next.m_stack, move.chip);
    next.m_stack.push_back(move.chip);

    // A chip that lay on the one just carried off sinks into the gap, or it would be marked as not
    // fitting while it plainly does. A chip that is only being turned keeps its place free.
    // In a figure, a new neighbour can also give it the corner that it lacked.
    const bool bringsCorners = puzzle().isTangram() && next.state(move.chip).fit == Fit::Seated;
    if (move.kind == Move::Kind::Drop && (state(move.chip).fit == Fit::Seated || bringsCorners)) {
        for (const int chip : next.chipsThatAre(Fit::Misfit)) {
            if (next.landing(chip, next.state(chip).pose))
                next.put({Move::Kind::Drop, chip, next.state(chip).pose});
        }
    }
    return next;
}

Seats Position::land(int chip, const Pose& pose) const
{
    Seats others = seats();
    std::erase_if(others, [chip](const Seat& seat) { return seat.chip == chip; });
    return Fitting::of(puzzle()).land(puzzle(), others, {chip, pose});
}

Fit Position::misfitOrAside(const Seat& seat) const
{
    return Fitting::of(puzzle()).liesOver(puzzle(), seat) ? Fit::Misfit : Fit::Aside;
}

void Position::put(const Move& move)
{
    const Seats landed = land(move.chip, move.pose);
    if (landed.empty())
        m_states[move.chip] = {move.pose, move.pose.centre, misfitOrAside({move.chip, move.pose})};
    for (const Seat& seat : landed) {
        if (seat.chip == move.chip || seat.pose != state(seat.chip).pose)
            m_states[seat.chip] = {seat.pose, seat.pose.centre, Fit::Seated};
    }
    if (move.kind == Move::Kind::Turn)
        m_states[move.chip].pivot = move.pose.centre;
}

Pose poseInView(const Position& position, int chip, const Box& view)
{
    const ChipState& state = position.state(chip);
    const Outline& outline = position.puzzle().chip(chip).outline;
    const Point shift = shiftInto(state.pose.bounds(outline), view);
    const Pose pose = state.pose.movedTo(state.pose.centre + shift);

    // A chip that is off the board must not seem to be on it.
    const Box board = position.puzzle().bounds().grown(boardRim);
    if (state.fit != Fit::Aside || shift == Point{}
        || !Fitting::of(position.puzzle()).liesOver(position.puzzle(), {chip, pose}))
        return pose;
    Box wing = view;
    if (pose.centre.x < board.centre().x)
        wing.right = board.left;
    else
        wing.left = board.right;
    const Pose beside = pose.movedTo(pose.centre + shiftInto(pose.bounds(outline), wing));
    return beside.movedTo(beside.centre + shiftInto(beside.bounds(outline), view));
}

} // namespace baibian::chips
