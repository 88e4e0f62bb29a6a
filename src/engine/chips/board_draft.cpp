#include "engine/chips/board_draft.h"
#include "engine/chips/figure_repair.h"

#include <algorithm>
#include <cmath>

namespace baibian::chips {
namespace {

constexpr int usualMatSide = 7;

} // namespace

GridDraft GridDraft::blank(SharedChipSet chips)
{
    const int side = std::min(maxSide, static_cast<int>(std::ceil(std::sqrt(chips->area()))));
    return {Board(side, side, CellType::Open), std::move(chips)};
}

GridDraft GridDraft::resized(int width, int height) const
{
    Board other(std::clamp(width, 1, maxSide), std::clamp(height, 1, maxSide), CellType::Open);
    for (int row = 0; row < std::min(board.height(), other.height()); ++row) {
        for (int column = 0; column < std::min(board.width(), other.width()); ++column)
            other.set({row, column}, board.at({row, column}));
    }
    return {other, chips};
}

int GridDraft::surplus() const
{
    return static_cast<int>(board.cellsOf(CellType::Open).size()) - chips->area();
}

TangramDraft TangramDraft::blank()
{
    return {*Puzzle::makeMat(usualMatSide, eighthTurn), {}};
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
    TangramDraft boardDraft{*Puzzle::makeMat(side, tangram.turnStep()), solution};
    for (PlacedChip& placedChip : boardDraft.lying)
        placedChip.pose.centre =
            placedChip.pose.centre + boardDraft.mat.bounds().centre() - bounds.centre();
    return boardDraft;
}

std::vector<Polygon> TangramDraft::polygons() const
{
    std::vector<Polygon> all;
    for (const PlacedChip& placedChip : position().placedChips())
        all.push_back(placedChip.pose.map(mat.chip(placedChip.chip).outline.front()));
    return all;
}

bool isBlank(const BoardDraft& boardDraft)
{
    if (const auto* grid = std::get_if<GridDraft>(&boardDraft))
        return std::ssize(grid->board.cellsOf(CellType::Open)) == grid->board.size();
    return std::get<TangramDraft>(boardDraft).lying.empty();
}

Result<Puzzle, PuzzleError> puzzleFrom(const BoardDraft& boardDraft)
{
    if (const auto* grid = std::get_if<GridDraft>(&boardDraft))
        return Puzzle::make(grid->board, grid->chips);
    const auto& figure = std::get<TangramDraft>(boardDraft);
    return tangramFromPolygons(figure.polygons(), figure.mat.turnStep());
}

} // namespace baibian::chips
