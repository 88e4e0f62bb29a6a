#include "paint/chips/worksheet/worksheet_content.h"

#include "engine/chips/difficulty.h"
#include "files/chips/generated_levels.h"
#include "files/chips/timed_search.h"
#include "files/core/worker_thread.h"

namespace baibian::chips {
namespace {

constexpr std::chrono::seconds timePerLevel(1);

Puzzle mirrorImageOf(const Puzzle& puzzle)
{
    if (puzzle.isTangram()) {
        std::vector<Polygon> polygons = puzzle.silhouette().polygons();
        for (Polygon& polygon : polygons)
            polygon = Pose{.mirrored = true}.map(polygon);
        const auto figure = Silhouette::fromPolygons(polygons, puzzle.turnStep());
        return figure ? *Puzzle::make(*figure, ChipSet::tangramOf(puzzle.chipSet().kindNames()))
                      : puzzle;
    }
    const GridDraft grid = GridDraft::of(puzzle);
    std::vector<std::string> rows = grid.rows();
    for (std::string& row : rows)
        std::ranges::reverse(row);
    return *puzzleFrom(*GridDraft::fromRows(rows, grid.chips));
}

// Finds the levels that stand in for the chosen ones on further sheets, and uses none twice.
class SubstituteFinder {
public:
    SubstituteFinder(const std::vector<WorksheetLevelSource>& choices, std::stop_token stop)
        : m_stop(std::move(stop)),
          m_random(choices.empty() ? 0 : qHash(keyOf(*choices.front().level.puzzle)))
    {
        for (const WorksheetLevelSource& choice : choices)
            m_usedKeys.insert(keyOf(*choice.level.puzzle));
    }

    Level substituteFor(const WorksheetLevelSource& choice)
    {
        if (!choice.source.pack)
            return generated(choice.grade);
        if (const auto neighbour = unusedNeighbourOf(choice.source))
            return *neighbour;
        Level mirrored = choice.level;
        mirrored.puzzle = mirrorImageOf(*choice.level.puzzle);
        if (markUsedIfNew(*mirrored.puzzle))
            return mirrored;
        const bool isClassic = &choice.level.puzzle->chipSet() == ChipSet::classic().get();
        const auto grade = isClassic ? gradeOf(*choice.level.puzzle) : std::nullopt;
        return grade ? generated(*grade) : choice.level;
    }

private:
    struct Rating {
        std::optional<Grade> difficulty;
        bool isLogic = false;

        bool operator==(const Rating&) const = default;
    };

    bool markUsedIfNew(const Puzzle& puzzle)
    {
        const qsizetype before = m_usedKeys.size();
        m_usedKeys.insert(keyOf(puzzle));
        return m_usedKeys.size() > before;
    }

    Level generated(Grade grade)
    {
        Level level = endlessLevel(grade, m_random);
        while (!markUsedIfNew(*level.puzzle))
            level = endlessLevel(grade, m_random);
        return level;
    }

    // Looks outwards from the level for an unused one of the same difficulty, with at most one chip
    // more or fewer.
    std::optional<Level> unusedNeighbourOf(const LevelRef& place)
    {
        constexpr int farthest = 60;
        const Puzzle& wanted = place.pack->puzzle(place.level);
        for (int step = 2; step <= 2 * farthest && !m_stop.stop_requested(); ++step) {
            const int level = place.level + (step % 2 == 0 ? step / 2 : -(step / 2));
            if (level < 0 || level >= place.pack->size()
                || m_usedKeys.contains(place.pack->keys[level]))
                continue;
            const Puzzle& other = place.pack->puzzle(level);
            if (other.isTangram() == wanted.isTangram()
                && std::abs(other.chipCount() - wanted.chipCount()) <= 1
                && place.pack->pack.levels[level].details.style == place.details().style
                && ratingAt(place).difficulty && ratingAt({place.pack, level}) == ratingAt(place)
                && markUsedIfNew(other))
                return place.pack->pack.levels[level];
        }
        return std::nullopt;
    }

    Rating ratingAt(const LevelRef& place)
    {
        const QString key = place.pack->keys[place.level];
        if (!m_ratings.contains(key)) {
            const Puzzle& puzzle = place.pack->puzzle(place.level);
            SearchBudget budget = budgetOf(timePerLevel, m_stop);
            m_ratings.insert(key,
                             {difficultyOf(puzzle, budget), !logicStepsOf(puzzle, budget).empty()});
        }
        return m_ratings.value(key);
    }

    std::stop_token m_stop;
    QSet<QString> m_usedKeys;
    QHash<QString, Rating> m_ratings;
    Random m_random;
};

} // namespace

WorksheetLevel WorksheetLevel::of(int number, Level level, std::optional<PlacedChips> solution,
                                  const std::stop_token& stop)
{
    WorksheetLevel printed{number, std::move(level), std::move(solution)};
    SearchBudget budget = budgetOf(timePerLevel, stop);
    printed.steps = logicStepsOf(printed.puzzle(), budget);
    return printed;
}

QString WorksheetLevel::caption() const
{
    return level.name.isEmpty() ? nameOrNumber({}, number)
                                : QString::number(number) + ". " + level.name.text();
}

WorksheetSheets prepareSheets(const std::vector<WorksheetLevelSource>& choices, int sheetCount,
                              const std::stop_token& stop)
{
    SubstituteFinder finder(choices, stop);
    WorksheetSheets sheets(sheetCount);
    for (int sheet = 0; sheet < sheetCount; ++sheet) {
        for (const WorksheetLevelSource& choice : choices) {
            if (stop.stop_requested())
                return {};
            Level level = sheet == 0 ? choice.level : finder.substituteFor(choice);
            if (!choice.source.pack)
                level.name = nameOf(choice.grade);
            else if (level.name.isEmpty())
                level.name = choice.source.pack->pack.name;
            const int number = static_cast<int>(sheets[sheet].size()) + 1;
            sheets[sheet].push_back(
                WorksheetLevel::of(number, level, solutionOf(*level.puzzle, stop), stop));
        }
    }
    return sheets;
}

} // namespace baibian::chips
