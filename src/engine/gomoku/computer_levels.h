#pragma once

#include "engine/gomoku/game_record.h"
#include "engine/inarow/best_move_finder.h"

namespace baibian::gomoku {

inline constexpr int levelCount = 8;

/// Returns the computer's move at a level from 1 to levelCount. The lowest levels do not search,
/// and all but the highest few sometimes overlook what the opponent's last stone has made. The
/// highest uses the whole budget, up to `nodes` positions.
int moveAtLevel(const Board& board, int level, BestMoveFinder& finder, SearchBudget& budget,
                std::int64_t nodes = INT64_MAX);

/// Returns the moves of one turn at this level, which in a Swap2 opening are stones or a choice.
std::vector<int> turnAtLevel(const Board& board, int level, BestMoveFinder& finder,
                             SearchBudget& budget);

/// Returns the reply that puts off the five longest, or std::nullopt if no loss can be proved.
std::optional<int> longestDefence(const Board& board, SearchBudget& budget);

} // namespace baibian::gomoku
