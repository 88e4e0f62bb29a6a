#include "engine/chips/generator.h"

#include "engine/chips/deduction.h"
#include "engine/chips/solutions.h"
#include "engine/chips/tiling_search.h"

#include <algorithm>
#include <cmath>

namespace baibian::chips {
namespace {

constexpr int classicSide = 6;
constexpr std::array<std::uint64_t, 4> fewestSolutions{60, 12, 2, 1};

} // namespace

std::optional<Grade> gradeFor(std::uint64_t solutions)
{
    for (std::size_t index = 0; index < fewestSolutions.size(); ++index) {
        if (solutions >= fewestSolutions[index])
            return grades[index];
    }
    return std::nullopt;
}

std::optional<Grade> gradeFor(std::uint64_t solutions, const ChipSet& chipSet)
{
    const auto kinds = std::ranges::count_if(chipSet.stock(), [](int chips) { return chips > 0; });
    const auto extraKinds = kinds - std::ssize(ChipSet::classic()->kinds());
    const double asClassic = std::ceil(static_cast<double>(solutions) / std::pow(6, extraKinds));
    return gradeFor(
        static_cast<std::uint64_t>(std::min<double>(asClassic, fewestSolutions.front())));
}

std::optional<Grade> gradeOf(const Puzzle& classicPuzzle)
{
    SearchBudget budget;
    return gradeFor(countSolutions(classicPuzzle, Counting::All, budget));
}

Puzzle endlessPuzzle(Grade grade, Random& random)
{
    const SharedChipSet chipSet = ChipSet::classic();
    const Board empty(classicSide, classicSide, CellType::Open);
    const auto search = TilingSearch::make(empty, *chipSet);
    // Counting can stop at this many solutions, because the grade is then known.
    const Grade countedGrade = std::min(grade, Grade::Expert);
    const std::uint64_t enough =
        fewestSolutions.at(std::max(0, static_cast<int>(countedGrade) - 1));
    for (std::vector<Cell> cells = empty.cellsOf(CellType::Open);;) {
        random.shuffle(std::span(cells));
        const std::vector<Cell> fixed(cells.begin() + chipSet->cellCount(), cells.end());
        std::uint64_t solutions = 0;
        SearchBudget budget;
        search->visitTilings({fixed, chipSet->stock()}, budget,
                             [&](const Tiling&) { return ++solutions < enough; });
        if (gradeFor(solutions) != countedGrade)
            continue;
        Board board = empty;
        for (const Cell cell : fixed)
            board.set(cell, CellType::Fixed);
        Puzzle puzzle = *Puzzle::make(std::move(board), chipSet);
        if (grade != Grade::Logic || explain(puzzle, budget).isComplete)
            return puzzle;
    }
}

Grade dailyGrade(std::chrono::sys_days day)
{
    return grades.at((std::chrono::weekday(day).iso_encoding() - 1) / 2);
}

Puzzle dailyPuzzle(std::chrono::sys_days day)
{
    Random random(static_cast<std::uint64_t>(day.time_since_epoch().count()));
    return endlessPuzzle(dailyGrade(day), random);
}

const std::array<std::array<Cell, 6>, 7>& dice()
{
    // The faces are those of the game The Genius Square, as published by CatchemAL/genius-square.
    static const auto all = [] {
        constexpr std::array faces{"A1C1D1D2E2F3", "A2A3B1B2B3C2", "B4C3C4D3D4E3", "A5A5B6E1F2F2",
                                   "A4B5C5C6D6F6", "D5E4E5E6F4F5", "A6A6A6F1F1F1"};
        std::array<std::array<Cell, 6>, faces.size()> cells{};
        for (std::size_t die = 0; die < cells.size(); ++die) {
            for (std::size_t face = 0; face < cells[die].size(); ++face)
                cells[die][face] = {faces[die][2 * face] - 'A', faces[die][2 * face + 1] - '1'};
        }
        return cells;
    }();
    return all;
}

Puzzle dicePuzzle(Random& random)
{
    Board board(classicSide, classicSide, CellType::Open);
    for (const auto& die : dice())
        board.set(die.at(random.below(static_cast<int>(die.size()))), CellType::Fixed);
    return *Puzzle::make(std::move(board), ChipSet::named("dice"));
}

} // namespace baibian::chips
