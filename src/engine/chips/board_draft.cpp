#include "engine/chips/board_draft.h"
#include "engine/chips/figure_repair.h"
#include "engine/chips/grid_placement.h"

#include <algorithm>
#include <cmath>

namespace baibian::chips {
namespace {

constexpr int usualMatSide = 7;

} // namespace

Result<GridDraft, PuzzleError> GridDraft::fromRows(std::vector<std::string> rows,
                                                   SharedChipSet chips)
{
    GivenChips givens = extractGivenChips(rows);
    auto board = Board::fromRows(rows);
    if (!board)
        return board.error();
    if (chips->isTangram())
        return PuzzleError{.kind = PuzzleError::Kind::TangramOnGrid};
    if (const auto error = errorInGivenChips(givens, *chips))
        return *error;
    return GridDraft{std::move(*board), std::move(chips), std::move(givens)};
}

GridDraft GridDraft::of(const Puzzle& puzzle)
{
    return {withCellsUnder(puzzle.board(), puzzle.givenChips(), CellType::Open), puzzle.fullSet(),
            puzzle.givenChips()};
}

GridDraft GridDraft::blank(SharedChipSet chips)
{
    const int side = std::min(maxSide, static_cast<int>(std::ceil(std::sqrt(chips->cellCount()))));
    return {Board(side, side, CellType::Open), std::move(chips)};
}

GridDraft GridDraft::resized(int width, int height) const
{
    Board other(std::clamp(width, 1, maxSide), std::clamp(height, 1, maxSide), CellType::Open);
    for (int row = 0; row < std::min(board.height(), other.height()); ++row) {
        for (int column = 0; column < std::min(board.width(), other.width()); ++column)
            other.set({row, column}, board.at({row, column}));
    }
    return withBoard(other);
}

GridDraft GridDraft::withBoard(Board other) const
{
    GridDraft copy{std::move(other), chips, givens};
    std::erase_if(copy.givens, [&](const ChipOnCells& given) {
        return std::ranges::any_of(
            given.cells, [&](Cell cell) { return copy.board.at(cell) != CellType::Open; });
    });
    return copy;
}

GridDraft GridDraft::withChips(SharedChipSet others) const
{
    GridDraft copy{board, std::move(others)};
    for (const ChipOnCells& given : givens)
        copy.addGivenChip(given.cells);
    return copy;
}

bool GridDraft::addGivenChip(const std::vector<Cell>& cells)
{
    const Shape shape = Shape(cells).canonical();
    for (int chip = 0; chip < std::min(maxGivenChips, chips->size()); ++chip) {
        const auto place = std::ranges::lower_bound(givens, chip, {}, &ChipOnCells::chip);
        const bool isGiven = place != givens.end() && place->chip == chip;
        if (!isGiven && chips->chips()[chip].shape.canonical() == shape) {
            givens.insert(place, {chip, cells});
            return true;
        }
    }
    return false;
}

int GridDraft::surplus() const
{
    return static_cast<int>(board.cellsOf(CellType::Open).size()) - chips->cellCount();
}

TangramDraft TangramDraft::blank(SharedChipSet chips)
{
    return {*Puzzle::makeMat(usualMatSide, eighthTurn, std::move(chips)), {}};
}

TangramDraft TangramDraft::of(const Position& onMat)
{
    TangramDraft boardDraft{onMat.puzzle(), {}};
    for (const Fit fit : {Fit::Placed, Fit::Misfit, Fit::OffBoard}) {
        for (int chip = 0; chip < onMat.chipCount(); ++chip) {
            const ChipState& state = onMat.state(chip);
            if (state.fit == fit && state.pose != onMat.layout().homes[chip])
                boardDraft.lying.push_back({chip, state.pose});
        }
    }
    return boardDraft;
}

TangramDraft TangramDraft::of(const Puzzle& tangram, const PlacedChips& solution)
{
    const Box bounds = tangram.bounds();
    const int side = std::clamp(static_cast<int>(std::max(bounds.width(), bounds.height()) + 1.5),
                                usualMatSide, maxSide);
    const SharedChipSet chips = ChipSet::tangramOf(tangram.chipSet().kindNames());
    TangramDraft boardDraft{*Puzzle::makeMat(side, tangram.turnStep(), chips), solution};
    for (PlacedChip& placedChip : boardDraft.lying)
        placedChip.pose.centre =
            placedChip.pose.centre + boardDraft.mat.bounds().centre() - bounds.centre();
    return boardDraft;
}

TangramDraft TangramDraft::withChips(SharedChipSet others) const
{
    const int side = static_cast<int>(mat.bounds().width());
    TangramDraft copy{*Puzzle::makeMat(side, mat.turnStep(), std::move(others)), {}};
    const std::vector<Chip>& kept = copy.mat.chipSet().chips();
    for (const auto& [chip, pose] : lying) {
        const auto same =
            std::ranges::find(kept, mat.chip(chip).indexInFullSet, &Chip::indexInFullSet);
        if (same != kept.end())
            copy.lying.push_back({static_cast<int>(same - kept.begin()), pose});
    }
    return copy;
}

std::vector<Polygon> TangramDraft::polygons() const
{
    std::vector<Polygon> all;
    for (const PlacedChip& placedChip : position().placedChips())
        all.push_back(placedChip.pose.map(mat.chip(placedChip.chip).outline.front()));
    return all;
}

std::optional<BoardDraft> draftOfFigureOn(const Position& mat)
{
    PlacedChips placed = mat.placedChips();
    if (placed.empty())
        return std::nullopt;
    std::ranges::sort(placed, {}, &PlacedChip::chip);
    if (mat.puzzle().isTangram()) {
        std::vector<int> used(placed.size());
        std::ranges::transform(placed, used.begin(), &PlacedChip::chip);
        return TangramDraft::of(mat).withChips(ChipSet::subsetOf(ChipSet::tangram(), used));
    }

    std::vector<Shape> shapes;
    std::vector<Cell> covered;
    for (const auto& [chip, pose] : placed) {
        shapes.push_back(mat.puzzle().chip(chip).shape);
        std::ranges::copy(cellsUnder(mat.puzzle().chip(chip), pose), std::back_inserter(covered));
    }
    const Shape figure(covered);
    Board board(figure.width(), figure.height(), CellType::Absent);
    for (const Cell cell : figure.cells())
        board.set(cell, CellType::Open);
    return GridDraft{board, *ChipSet::fromShapes(shapes)};
}

bool isBlank(const BoardDraft& boardDraft)
{
    if (const auto* grid = std::get_if<GridDraft>(&boardDraft))
        return std::ssize(grid->board.cellsOf(CellType::Open)) == grid->board.size()
               && grid->givens.empty();
    return std::get<TangramDraft>(boardDraft).lying.empty();
}

Result<Puzzle, PuzzleError> puzzleFrom(const BoardDraft& boardDraft)
{
    if (const auto* grid = std::get_if<GridDraft>(&boardDraft))
        return Puzzle::make(grid->board, grid->chips, grid->givens);
    const auto& figure = std::get<TangramDraft>(boardDraft);
    return tangramFromPolygons(figure.polygons(), figure.mat.turnStep(),
                               ChipSet::tangramOf(figure.mat.chipSet().kindNames()));
}

} // namespace baibian::chips
