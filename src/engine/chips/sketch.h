#pragma once

#include "engine/chips/position.h"

#include <variant>

// A level while it is being made, when it needn't add up to a puzzle.

namespace baibian::chips {

struct GridSketch {
    Board board;
    SharedChipSet chips;

    /// All open, and of a size that suits the chips.
    static GridSketch blank(SharedChipSet chips);
    /// The picture stays at the top left, and new cells are open.
    GridSketch resized(int width, int height) const;
    /// How many more cells are open than the chips cover.
    int surplus() const;

    bool operator==(const GridSketch&) const = default;
};

struct FigureSketch {
    Puzzle mat;
    Seats lying; ///< Those that count come first. A chip that isn't listed is at home.

    static FigureSketch blank();
    static FigureSketch of(const Position& onMat);
    /// In the middle of a mat that is large enough.
    static FigureSketch of(const Puzzle& tangram, const Seats& solution);

    Position position() const { return {mat, lying}; }
    /// Of the chips that lie on the mat and clear of each other.
    std::vector<Polygon> polygons() const;

    bool operator==(const FigureSketch&) const = default;
};

using Sketch = std::variant<GridSketch, FigureSketch>;

/// Nothing has been painted or laid out yet.
bool isBlank(const Sketch& sketch);

/// Of a figure it keeps only the outline. Whether it is solvable is for the solver to say.
Result<Puzzle, Flaw> puzzleFrom(const Sketch& sketch);

} // namespace baibian::chips
