#include "engine/chips/sketch.h"

#include <algorithm>
#include <cmath>

namespace baibian::chips {
namespace {

constexpr int usualMatSide = 7;

} // namespace

GridSketch GridSketch::blank(SharedChipSet chips)
{
    const int side = std::min(maxSide, static_cast<int>(std::ceil(std::sqrt(chips->area()))));
    return {Board(side, side, Ground::Open), std::move(chips)};
}

GridSketch GridSketch::resized(int width, int height) const
{
    Board other(std::clamp(width, 1, maxSide), std::clamp(height, 1, maxSide), Ground::Open);
    for (int row = 0; row < std::min(board.height(), other.height()); ++row) {
        for (int column = 0; column < std::min(board.width(), other.width()); ++column)
            other.set({row, column}, board.at({row, column}));
    }
    return {other, chips};
}

int GridSketch::surplus() const
{
    return static_cast<int>(board.cellsOf(Ground::Open).size()) - chips->area();
}

FigureSketch FigureSketch::blank()
{
    return {*Puzzle::makeMat(usualMatSide, eighthTurn), {}};
}

FigureSketch FigureSketch::of(const Position& onMat)
{
    FigureSketch sketch{onMat.puzzle(), {}};
    for (const Fit fit : {Fit::Seated, Fit::Misfit, Fit::Aside}) {
        for (int chip = 0; chip < onMat.chipCount(); ++chip) {
            const ChipState& state = onMat.state(chip);
            if (state.fit == fit && state.pose != onMat.layout().homes[chip])
                sketch.lying.push_back({chip, state.pose});
        }
    }
    return sketch;
}

FigureSketch FigureSketch::of(const Puzzle& tangram, const Seats& solution)
{
    const Box bounds = tangram.bounds();
    const int side = std::clamp(static_cast<int>(std::max(bounds.width(), bounds.height()) + 1.5),
                                usualMatSide, maxSide);
    FigureSketch sketch{*Puzzle::makeMat(side, tangram.turnStep()), solution};
    for (Seat& seat : sketch.lying)
        seat.pose.centre = seat.pose.centre + sketch.mat.bounds().centre() - bounds.centre();
    return sketch;
}

std::vector<Polygon> FigureSketch::polygons() const
{
    std::vector<Polygon> all;
    for (const Seat& seat : position().seats())
        all.push_back(seat.pose.map(mat.chip(seat.chip).outline.front()));
    return all;
}

bool isBlank(const Sketch& sketch)
{
    if (const auto* grid = std::get_if<GridSketch>(&sketch))
        return std::ssize(grid->board.cellsOf(Ground::Open)) == grid->board.size();
    return std::get<FigureSketch>(sketch).lying.empty();
}

Result<Puzzle, Flaw> puzzleFrom(const Sketch& sketch)
{
    if (const auto* grid = std::get_if<GridSketch>(&sketch))
        return Puzzle::make(grid->board, grid->chips);
    const auto& figure = std::get<FigureSketch>(sketch);
    auto silhouette = Silhouette::fromPolygons(figure.polygons(), figure.mat.turnStep());
    return silhouette ? Puzzle::make(std::move(*silhouette)) : silhouette.error();
}

} // namespace baibian::chips
