#pragma once

#include "engine/chips/rules.h"
#include "engine/chips/solutions.h"

#include <QStringList>

#include <random>

namespace baibian::chips {

// The classic chips, by their place in the set.
enum ClassicChip { Square, LongBar, Tee, Corner, ShortBar, Domino, Zigzag, Ell };

inline const QByteArray letterELine =
    "1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,1,0,1,0,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,";
inline constexpr auto letterERows = "..##../..#.../..##../..#.../..##../......";

/// Rows are separated by '/', and chips by ' '. `chips` may also name a set.
Shape shapeOf(std::string_view rows);
Puzzle puzzleOf(std::string_view rows, std::string_view chips = "classic");
Puzzle letterE();
std::string rowsOf(const Puzzle& puzzle);

/// Returns a 6×6 puzzle with eight fixed cells in random places.
Puzzle randomClassicPuzzle(std::mt19937& random);
/// Returns a random drop or turn, mostly over the board, that may or may not fit.
Move randomMove(const Position& position, std::mt19937& random);
Move dropAt(int chip, double x, double y, Angle angle = 0);
SolverAdvice<Move, ChipHint> adviceFor(const Position& position);
std::uint64_t solutionCount(const Puzzle& puzzle, Counting counting = Counting::All);

inline const std::vector<Polygon> bigTriangle{{{0, 0}, {4, 4}, {0, 4}}};
Puzzle tangramOf(const std::vector<Polygon>& polygons);
/// Returns all solutions of a tangram, each with its chips in the order in which the search placed
/// them.
std::vector<PlacedChips> allSolutionsOf(const Puzzle& puzzle);

/// Returns the value of an optional that must not be empty.
template <class Value>
Value must(std::optional<Value> value)
{
    if (!value)
        qFatal("A value is missing");
    return std::move(value).value(); // NOLINT(bugprone-unchecked-optional-access): qFatal() ends.
}

} // namespace baibian::chips
