#include "engine/chips/tangram_search.h"

#include "engine/chips/solutions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace baibian::chips {
namespace {

// This direction is 5.6° off vertical, so that no edge of a usual figure is square to it and one
// corner is always the farthest.
constexpr Point outward{-0.098, -0.995};

} // namespace

Segments segmentsOf(const Puzzle& puzzle, const PlacedChip& placedChip)
{
    Polygon corners = placedChip.pose.map(puzzle.chip(placedChip.chip).outline.front());
    if (placedChip.pose.mirrored)
        std::ranges::reverse(corners);
    return segmentsOf(corners);
}

Region regionAround(const Puzzle& puzzle, const PlacedChips& placedChips)
{
    Region region(puzzle.silhouette().outline());
    for (const PlacedChip& placedChip : placedChips)
        region.takeAway(segmentsOf(puzzle, placedChip));
    return region;
}

struct TangramSearch::SearchState {
    const UnplacedChips loose;
    std::vector<int> stock;
    std::size_t chipsToPlace;
    SearchBudget& budget;
    const Visitor& visit;
    // These are the kinds and poses of the chips placed so far.
    std::vector<std::pair<int, Pose>> path;
};

TangramSearch::TangramSearch(const Puzzle& puzzle) : m_puzzle(puzzle)
{
    PlacedChips different;
    for (int chip = 0; chip < puzzle.chipCount(); ++chip) {
        for (const Pose& pose : posesAt({}, puzzle.turnStep())) {
            const PlacedChip placedChip{chip, pose};
            if (std::ranges::none_of(different, [&](const PlacedChip& other) {
                    return coverTheSame(puzzle, placedChip, other);
                }))
                different.push_back(placedChip);
        }
    }
    for (const PlacedChip& placedChip : different) {
        Segments segments = segmentsOf(puzzle, placedChip);
        for (std::size_t corner = 0; corner < segments.size(); ++corner) {
            std::ranges::rotate(segments, segments.begin() + 1);
            CornerPlacement option{puzzle.chip(placedChip.chip).kind,
                                   placedChip.pose.movedTo(segments.front().from * -1), segments};
            for (Segment& segment : option.segments)
                segment = segment.moved(option.pose.centre);
            // The corner will lie at the region's farthest point, so no part of the chip may reach
            // farther out.
            if (std::ranges::all_of(option.segments, [](const Segment& segment) {
                    return dot(segment.to, outward) < 2 * touchTolerance;
                }))
                m_options.push_back(std::move(option));
        }
    }
}

void TangramSearch::run(const PlacedChips& kept, SearchBudget& budget, const Visitor& visit) const
{
    const UnplacedChips loose(m_puzzle, kept);
    SearchState state{loose, loose.stock(), m_puzzle.chipCount() - kept.size(), budget, visit, {}};
    extend(regionAround(m_puzzle, kept), state);
}

std::vector<PlacedChips> TangramSearch::all(SearchBudget& budget) const
{
    std::vector<PlacedChips> solutions;
    run({}, budget, [&](const PlacedChips& placedChips) {
        solutions.push_back(placedChips);
        return true;
    });
    return solutions;
}

// Places one more chip in every possible way, and returns false if the whole search must stop.
bool TangramSearch::extend(const Region& region, SearchState& state) const
{
    if (state.path.size() == state.chipsToPlace) {
        UnplacedChips loose = state.loose;
        PlacedChips placedChips;
        for (const auto& [kind, pose] : state.path)
            placedChips.push_back({loose.take(kind), pose});
        return state.visit(placedChips);
    }
    if (!state.budget.spend() || region.segments().empty())
        return !state.budget.isSpent();

    const Segment first = std::ranges::max(
        region.segments(), {}, [](const Segment& segment) { return dot(segment.from, outward); });
    // The allowed angle must be well below a chip's sharpest corner, or a chip could lie wholly
    // outside the region without crossing its boundary.
    const Angle slack = std::min(m_puzzle.turnStep(), eighthTurn) / 2;
    const double leastCosine = std::cos(2 * std::numbers::pi * slack / fullTurn);
    std::array<Segment, 4> buffer;
    for (const CornerPlacement& option : m_options) {
        if (state.stock[option.kind] == 0
            || dot(option.segments.front().along, first.along) < leastCosine)
            continue;
        const std::span<Segment> segments(buffer.data(), option.segments.size());
        std::ranges::transform(option.segments, segments.begin(),
                               [&](const Segment& segment) { return segment.moved(first.from); });
        if (region.cutsInto(segments))
            continue;

        Region rest = region;
        rest.takeAway(segments);
        --state.stock[option.kind];
        state.path.emplace_back(option.kind, option.pose.movedTo(option.pose.centre + first.from));
        if (!extend(rest, state))
            return false;
        state.path.pop_back();
        ++state.stock[option.kind];
    }
    return true;
}

} // namespace baibian::chips
