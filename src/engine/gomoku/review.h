#pragma once

#include "engine/gomoku/game_record.h"
#include "engine/inarow/best_move_finder.h"

#include <chrono>

// A game is reviewed from its end to its beginning. The score of the move that was played is then
// known from the next position, so only the other moves have to be searched, and what a deep look
// at a late position has shown is never contradicted by an earlier one.

namespace baibian::gomoku {

/// A game of sixty moves is then reviewed in about seven seconds.
inline constexpr std::chrono::milliseconds reviewTimePerPosition{120};

using RatedMove = BestMoveFinder::RatedMove;

/// What is known about one position, for the player to move.
struct PositionReview {
    int score = 0;
    /// These are the cells of a proved win for the player to move, up to the five.
    std::vector<int> winningLine;
    /// This is the best move other than the one that was played.
    std::optional<RatedMove> alternative;
};

struct Mistake {
    enum class Kind {
        Lost,      ///< The opponent has a proved win after the move, and none was found before.
        MissedWin, ///< A proved win was there, and the move seems to give it up.
        Slip,      ///< The search thinks much less of the position after the move.
    };

    Kind kind = Kind::Slip;
    int better = 0;
};

/// Returns a number from 0 to 1 for a score.
double chanceToWin(int score);

/// Reviews the position after `moveCount` moves. `next` is the review of the one after it, or null
/// for the game's last position.
PositionReview reviewPosition(const GameRecord& game, std::size_t moveCount,
                              const PositionReview* next, BestMoveFinder& finder,
                              SearchBudget& budget);

/// Tells from the reviews before and after a move whether it was a turning point.
std::optional<Mistake> mistakeBetween(const PositionReview& before, const PositionReview& after,
                                      int played);

/// The best moves of a position, the best first, and a proved win if one was found.
struct BestMoves {
    std::vector<RatedMove> moves;
    std::vector<int> winningLine;
};
BestMoves findBestMoves(const Board& board, int count, std::int64_t nodesEach,
                        BestMoveFinder& finder, SearchBudget& budget);

} // namespace baibian::gomoku
