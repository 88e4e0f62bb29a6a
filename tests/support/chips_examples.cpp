#include "support/chips_examples.h"

#include "engine/chips/tangram_search.h"
#include "engine/core/text.h"

namespace baibian::chips {

Shape shapeOf(std::string_view rows)
{
    return *Shape::fromRows(split(rows, '/'));
}

Puzzle puzzleOf(std::string_view rows, std::string_view chips)
{
    SharedChipSet chipSet = ChipSet::named(chips);
    if (!chipSet) {
        std::vector<Shape> shapes;
        for (const std::string& drawing : split(chips, ' '))
            shapes.push_back(shapeOf(drawing));
        chipSet = *ChipSet::fromShapes(shapes);
    }
    return *Puzzle::make(*Board::fromRows(split(rows, '/')), chipSet);
}

Puzzle letterE()
{
    return puzzleOf(letterERows);
}

std::uint64_t solutionCount(const Puzzle& puzzle, Counting counting)
{
    SearchBudget budget;
    return countSolutions(puzzle, counting, budget);
}

Puzzle tangramOf(const std::vector<Polygon>& polygons)
{
    return *Puzzle::make(*Silhouette::fromPolygons(polygons));
}

std::vector<PlacedChips> allSolutionsOf(const Puzzle& puzzle)
{
    std::vector<PlacedChips> solutions;
    SearchBudget budget;
    TangramSearch(puzzle).run({}, budget, [&](const PlacedChips& placedChips) {
        solutions.push_back(placedChips);
        return true;
    });
    return solutions;
}

std::string rowsOf(const Puzzle& puzzle)
{
    return join(puzzle.board().rows(), '/');
}

Puzzle randomClassicPuzzle(std::mt19937& random)
{
    Board board(6, 6, CellType::Open);
    while (board.cellsOf(CellType::Fixed).size() < 8)
        board.set({static_cast<int>(random() % 6), static_cast<int>(random() % 6)},
                  CellType::Fixed);
    return *Puzzle::make(board, ChipSet::classic());
}

Move randomMove(const Position& position, std::mt19937& random)
{
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const int chip = below(position.chipCount());
    const ChipState& state = position.state(chip);
    if (below(8) == 0)
        return {Move::Kind::Turn, chip, state.pose.movedTo(state.pivot).turned(eighthTurn)};
    const Point place{below(700) / 100.0 - 0.5, below(700) / 100.0 - 0.5};
    return {Move::Kind::Drop, chip, {place, below(4) * quarterTurn, below(2) == 1}};
}

Move dropAt(int chip, double x, double y, Angle angle)
{
    return {Move::Kind::Drop, chip, {{x, y}, angle, false}};
}

SolverAdvice<Move, ChipHint> adviceFor(const Position& position)
{
    SearchBudget budget;
    return Solver().advise(position, budget);
}

} // namespace baibian::chips
