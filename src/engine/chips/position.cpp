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
    : m_shared(std::make_shared<const SharedData>(SharedData{puzzle, layOut(puzzle)}))
{
    for (const Pose& home : layout().homes) {
        m_stack.push_back(static_cast<int>(m_states.size()));
        m_states.push_back({home, home.centre, Fit::OffBoard});
    }
}

Position::Position(const Puzzle& puzzle, const PlacedChips& lying) : Position(puzzle)
{
    for (const PlacedChip& placedChip : lying) {
        const bool fits = PlacementRules::of(puzzle).fits(puzzle, placedChips(), placedChip);
        m_states[placedChip.chip] = {placedChip.pose, placedChip.pose.centre,
                                     fits ? Fit::Placed : misfitOrOffBoard(placedChip)};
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
    // Placed chips never overlap and their areas add up to the board's, so placing all of them
    // fills it.
    return !puzzle().isMat()
           && std::ranges::count(m_states, Fit::Placed, &ChipState::fit) == chipCount();
}

PlacedChips Position::placedChips() const
{
    PlacedChips placed;
    for (const int chip : chipsThatAre(Fit::Placed))
        placed.push_back({chip, state(chip).pose});
    return placed;
}

std::optional<Pose> Position::landing(int chip, const Pose& pose) const
{
    const PlacedChips landed = land(chip, pose);
    return landed.empty() ? std::nullopt : std::optional(landed.front().pose);
}

bool Position::isMisfitNear(const PlacedChip& place) const
{
    constexpr double farthest = 1.2;
    const ChipState& now = state(place.chip);
    return now.fit == Fit::Misfit && distance(now.pose.centre, place.pose.centre) <= farthest;
}

// Tries drops all around the point, and returns the most frequent landing. The nearest wins a tie.
std::optional<Pose> Position::landingOver(int chip, Point point) const
{
    const PlacementRules& rules = PlacementRules::of(puzzle());
    const Region outline(puzzle().chip(chip).outline);
    const Pose turned = state(chip).pose.movedTo({});
    const auto covers = [&](const Pose& pose) {
        const Point offset = point - pose.centre;
        const Pose inverse{{}, (fullTurn - pose.angle) % fullTurn};
        return outline.coverAt(inverse.map({pose.mirrored ? -offset.x : offset.x, offset.y})) != 0;
    };
    const Box reach = turned.bounds(puzzle().chip(chip).outline);
    const double step = rules.keyStep(false);
    const int steps = static_cast<int>(std::max(reach.width(), reach.height()) / step);

    std::vector<Pose> landings;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const Pose drop = rules.alignedPose(
                puzzle().chip(chip), turned.movedTo(point + Point{step * column, step * row}));
            if (const auto landed = covers(drop) ? landing(chip, drop) : std::nullopt)
                landings.push_back(*landed);
        }
    }
    if (landings.empty())
        return std::nullopt;
    return std::ranges::max(landings, {}, [&](const Pose& pose) {
        const auto drops = std::ranges::count_if(landings, [&](const Pose& other) {
            return distance(other.centre, pose.centre) < touchTolerance;
        });
        return std::pair(drops, -distance(pose.centre, point));
    });
}

std::optional<Position> Position::after(const Move& move) const
{
    if (isSolved() || !isPossible(puzzle(), move))
        return std::nullopt;
    Position next = *this;
    next.put(move);
    std::erase(next.m_stack, move.chip);
    next.m_stack.push_back(move.chip);

    // When a chip is carried off, a chip that lay on top of it snaps into the gap, or it would be
    // marked as a misfit although it fits. In a tangram, a newly placed chip can also give a misfit
    // the corner that it needs to snap to.
    const bool bringsCorners = puzzle().isTangram() && next.state(move.chip).fit == Fit::Placed;
    if (move.kind == Move::Kind::Drop && (state(move.chip).fit == Fit::Placed || bringsCorners)) {
        for (const int chip : next.chipsThatAre(Fit::Misfit)) {
            if (next.landing(chip, next.state(chip).pose))
                next.put({Move::Kind::Drop, chip, next.state(chip).pose});
        }
    }
    return next;
}

PlacedChips Position::land(int chip, const Pose& pose) const
{
    PlacedChips others = placedChips();
    std::erase_if(others, [chip](const PlacedChip& placedChip) { return placedChip.chip == chip; });
    return PlacementRules::of(puzzle()).land(puzzle(), others, {chip, pose});
}

Fit Position::misfitOrOffBoard(const PlacedChip& placedChip) const
{
    return PlacementRules::of(puzzle()).liesOver(puzzle(), placedChip) ? Fit::Misfit
                                                                       : Fit::OffBoard;
}

void Position::put(const Move& move)
{
    const PlacedChips landed = land(move.chip, move.pose);
    if (landed.empty())
        m_states[move.chip] = {move.pose, move.pose.centre,
                               misfitOrOffBoard({move.chip, move.pose})};
    for (const PlacedChip& placedChip : landed) {
        if (placedChip.chip == move.chip || placedChip.pose != state(placedChip.chip).pose)
            m_states[placedChip.chip] = {placedChip.pose, placedChip.pose.centre, Fit::Placed};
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

    // A chip that is not placed is pushed clear of the board, so that it does not look placed.
    const Box board = position.puzzle().bounds().grown(boardRim);
    if (state.fit != Fit::OffBoard || shift == Point{}
        || !PlacementRules::of(position.puzzle()).liesOver(position.puzzle(), {chip, pose}))
        return pose;
    Box sideArea = view;
    if (pose.centre.x < board.centre().x)
        sideArea.right = board.left;
    else
        sideArea.left = board.right;
    const Pose beside = pose.movedTo(pose.centre + shiftInto(pose.bounds(outline), sideArea));
    return beside.movedTo(beside.centre + shiftInto(beside.bounds(outline), view));
}

} // namespace baibian::chips
