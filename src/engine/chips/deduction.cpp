#include "engine/chips/deduction.h"

#include "engine/chips/grid_placement.h"
#include "engine/chips/legal_placement_index.h"

#include <algorithm>
#include <map>

namespace baibian::chips {
namespace {

// All the places that cover one cell, or all the places of one chip.
struct Alternatives {
    ForcedStep::Reason reason;
    Cell cell;
    const std::vector<int>* places;
};

// A step's effort is at least this, whatever rules its wrong places out.
int leastEffort(ForcedStep::Reason reason, std::size_t wrongPlaces)
{
    return (reason == ForcedStep::Reason::OnlyWayToCoverCell ? 1 : 2)
           + static_cast<int>(wrongPlaces);
}

class ForcedStepFinder {
public:
    explicit ForcedStepFinder(const LegalPlacementIndex& places) : m_places(places) {}

    std::optional<ForcedStep> easiest(SearchBudget& budget)
    {
        const auto leastEffortOf = [](const Alternatives& group) {
            return leastEffort(group.reason, group.places->size() - 1);
        };
        std::vector<Alternatives> groups;
        for (const Cell cell : m_places.freeCells())
            groups.push_back(
                {ForcedStep::Reason::OnlyWayToCoverCell, cell, &m_places.placesCovering(cell)});
        for (const int chip : m_places.remainingChips())
            groups.push_back({ForcedStep::Reason::OnlyPlace, {}, &m_places.placesOfChip(chip)});
        std::ranges::stable_sort(groups, {}, leastEffortOf);

        std::optional<ForcedStep> best;
        for (const Alternatives& group : groups) {
            if (best && leastEffortOf(group) >= best->effort())
                break;
            if (!budget.check())
                return std::nullopt;
            auto step = forcedAmong(group);
            if (step && (!best || step->effort() < best->effort()))
                best = std::move(step);
        }
        return best;
    }

private:
    const std::optional<DeadEndReason>& obstacleAfter(int place)
    {
        const auto [entry, isNew] = m_obstacles.try_emplace(place);
        if (isNew)
            entry->second = m_places.obstacleAfter(place);
        return entry->second;
    }

    std::optional<ForcedStep> forcedAmong(const Alternatives& group)
    {
        std::optional<int> possible;
        for (const int place : *group.places) {
            if (obstacleAfter(place))
                continue;
            if (possible)
                return std::nullopt;
            possible = place;
        }
        if (!possible)
            return std::nullopt;
        ForcedStep step{group.reason, m_places.at(*possible), group.cell};
        for (const int place : *group.places) {
            if (const auto& obstacle = obstacleAfter(place))
                step.wrongPlaces.push_back({m_places.at(place), *obstacle});
        }
        return step;
    }

    const LegalPlacementIndex& m_places;
    std::map<int, std::optional<DeadEndReason>> m_obstacles;
};

} // namespace

bool ForcedStep::needsPocketCounting() const
{
    return std::ranges::any_of(wrongPlaces, [](const RefutedPlacement& wrong) {
        return wrong.obstacle.kind == DeadEndReason::Kind::Pocket;
    });
}

int ForcedStep::effort() const
{
    constexpr int effortOfCounting = 6;
    return leastEffort(reason, wrongPlaces.size()) + (needsPocketCounting() ? effortOfCounting : 0);
}

int ForcedStepChain::effort() const
{
    int sum = 0;
    for (const ForcedStep& step : steps)
        sum += step.effort();
    return sum;
}

std::optional<DeadEndReason> findObstacle(const Puzzle& puzzle, const PlacedChips& placed)
{
    return LegalPlacementIndex(puzzle, placed).obstacle();
}

std::optional<ForcedStep> findForcedStep(const Puzzle& puzzle, const PlacedChips& placed,
                                         SearchBudget& budget)
{
    const LegalPlacementIndex places(puzzle, placed);
    return places.obstacle() ? std::nullopt : ForcedStepFinder(places).easiest(budget);
}

ForcedStepChain explain(const Puzzle& puzzle, SearchBudget& budget)
{
    ForcedStepChain explanation;
    for (PlacedChips placed; !puzzle.isTangram() && !explanation.isComplete;) {
        auto step = findForcedStep(puzzle, placed, budget);
        if (!step)
            break;
        const auto& [chip, cells] = step->place;
        placed.push_back({chip, poseOver(puzzle.chip(chip), cells)});
        explanation.steps.push_back(std::move(*step));
        explanation.isComplete = std::ssize(placed) == puzzle.chipCount();
    }
    return explanation;
}

std::vector<ForcedStep> logicStepsOf(const Puzzle& puzzle, SearchBudget& budget)
{
    if (puzzle.chipCount() < fewestLogicChips)
        return {};
    ForcedStepChain explanation = explain(puzzle, budget);
    return explanation.isComplete ? std::move(explanation.steps) : std::vector<ForcedStep>();
}

} // namespace baibian::chips
