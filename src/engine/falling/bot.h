#pragma once

#include "engine/core/random.h"
#include "engine/falling/well.h"

namespace baibian::falling {

/// The measurements by which the computer judges a well after a piece has locked in it.
struct WellFeatures {
    double landingHeight = 0; ///< This is the height of the middle of the piece.
    int erodedCells = 0; ///< This is the number of rows cleared, times the piece's cells in them.
    /// This counts changes between full and empty cells along the rows. The walls count as full.
    int rowTransitions = 0;
    int columnTransitions = 0;
    int holes = 0;     ///< A hole is an empty cell with a full cell somewhere above it.
    int wells = 0;     ///< Each shaft that is one cell wide adds 1 + 2 + … + its depth.
    int holeDepth = 0; ///< This counts the full cells that lie above a hole.
    int rowsWithHoles = 0;
    /// This counts the different height steps, of at most 2, between neighbouring columns.
    int diversity = 0;
};

/// Measures the well after the piece locks in it. The well is `rows` high.
WellFeatures featuresAfter(Well well, const Piece& piece, int rows);

/// Scores a well as a weighted sum of its features, where higher is better. The weights reward low,
/// smooth stacks without holes, which leave room for any piece.
double evaluate(const WellFeatures& features);

struct ScoredPlacement {
    Piece piece;
    double value = 0;
};

/// Returns the best place for a piece that falls straight down, or std::nullopt if none is within
/// `rows`.
std::optional<ScoredPlacement> bestDrop(const Well& well, PieceKind kind, int rows);

/// Whether the stack is near the top. Only then is looking a piece ahead worth twenty times the
/// work.
bool isInDanger(const Well& well, int rows);
/// Returns the value of the best drop after this piece, averaged over the seven kinds that may come
/// next.
double expectedNextValue(Well well, const Piece& piece, int rows);
/// Works like bestDrop(), but looks one piece ahead for the best few places when the stack is near
/// the top.
std::optional<ScoredPlacement> bestDropWithLookahead(const Well& well, PieceKind kind, int rows);

struct BotGameResult {
    std::int64_t rowsCleared = 0;
    std::int64_t pieces = 0;
};

/// Plays the published benchmark to its end: pieces drawn evenly, none shown ahead, each dropped
/// straight down, until one lands above the top.
BotGameResult playBenchmark(int rows, Random random);

} // namespace baibian::falling
