#pragma once

#include "engine/core/random.h"
#include "engine/falling/well.h"

namespace baibian::falling {

/// What a well looks like after a piece has locked in it.
struct Features {
    double landingHeight = 0; ///< Of the middle of the piece.
    int erodedCells = 0;      ///< Rows cleared, times the piece's cells in them.
    int rowTransitions = 0;   ///< Between full and empty, the walls and the floor being full.
    int columnTransitions = 0;
    int holes = 0;     ///< Empty cells under a full one.
    int wells = 0;     ///< 1 + 2 + … + depth for each shaft one cell wide.
    int holeDepth = 0; ///< Full cells over a hole.
    int rowsWithHoles = 0;
    int diversity = 0; ///< Different steps of at most 2 between neighbouring columns.
};

/// In a well that is `rows` high.
Features featuresAfter(Well well, const Piece& piece, int rows);

/// Higher is better.
double worthOf(const Features& features);

struct Choice {
    Piece piece;
    double worth = 0;
};

/// The best place for a piece that falls straight down, unless none is below `rows`.
std::optional<Choice> bestDrop(const Well& well, Kind kind, int rows);

/// Games are lost only near the top, so only there is looking ahead worth twenty times the work.
bool isInDanger(const Well& well, int rows);
/// The worth of the best drop that follows this piece, on average over the kinds.
double prospectOf(Well well, const Piece& piece, int rows);
/// As bestDrop(), but in danger the best few are judged with their prospects.
std::optional<Choice> wisestDrop(const Well& well, Kind kind, int rows);

struct BotGame {
    std::int64_t rowsCleared = 0;
    std::int64_t pieces = 0;
};

/// Plays the published benchmark to its end: pieces drawn evenly, none shown ahead, each dropped
/// straight down, until one lands above the top.
BotGame playBenchmark(int rows, Random random);

} // namespace baibian::falling
