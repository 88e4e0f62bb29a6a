add_library(baibian_engine STATIC
    core/bits.h
    core/game_rules.h
    core/move_history.h
    core/random.h
    core/result.h
    core/search_budget.h
    core/text.cpp core/text.h
    chips/bit_set.h
    chips/board.cpp chips/board.h
    chips/board_draft.cpp chips/board_draft.h
    chips/chip_set.cpp chips/chip_set.h
    chips/deduction.cpp chips/deduction.h
    chips/difficulty.cpp chips/difficulty.h
    chips/figure_repair.cpp chips/figure_repair.h
    chips/legal_placement_index.cpp chips/legal_placement_index.h
    chips/generator.cpp chips/generator.h
    chips/geometry.cpp chips/geometry.h
    chips/given_chips.cpp chips/given_chips.h
    chips/giving_chips.cpp chips/giving_chips.h
    chips/grid_placement.cpp chips/grid_placement.h
    chips/nearest_solvable.cpp chips/nearest_solvable.h
    chips/notation.cpp chips/notation.h
    chips/outline.cpp chips/outline.h
    chips/placement_rules.cpp chips/placement_rules.h
    chips/pose.cpp chips/pose.h
    chips/position.cpp chips/position.h
    chips/puzzle.cpp chips/puzzle.h
    chips/puzzle_error.h
    chips/region.cpp chips/region.h
    chips/rules.h
    chips/shape.cpp chips/shape.h
    chips/silhouette.cpp chips/silhouette.h
    chips/solutions.cpp chips/solutions.h
    chips/solver.cpp chips/solver.h
    chips/table_layout.cpp chips/table_layout.h
    chips/tangram_placement.cpp chips/tangram_placement.h
    chips/tangram_pocket.cpp chips/tangram_pocket.h
    chips/tangram_search.cpp chips/tangram_search.h
    chips/tangram_snap.cpp chips/tangram_snap.h
    chips/tiling_count.cpp chips/tiling_count.h
    chips/tiling_search.cpp chips/tiling_search.h
    sliding/beam_search.cpp sliding/beam_search.h
    sliding/board.cpp sliding/board.h
    sliding/distance_estimators.h
    sliding/goal.h
    sliding/method.cpp sliding/method.h
    sliding/move_pruner.cpp sliding/move_pruner.h
    sliding/notation.cpp sliding/notation.h
    sliding/optimal_search.cpp sliding/optimal_search.h
    sliding/pattern_bfs.cpp sliding/pattern_bfs.h
    sliding/pattern_indexer.cpp sliding/pattern_indexer.h
    sliding/pattern_table.cpp sliding/pattern_table.h
    sliding/pattern_table_cache.cpp sliding/pattern_table_cache.h
    sliding/row_by_row.cpp sliding/row_by_row.h
    sliding/rules.h
    sliding/shuffle.cpp sliding/shuffle.h
    sliding/solution.cpp sliding/solution.h
    sliding/solve_times.cpp sliding/solve_times.h
    sliding/solver.cpp sliding/solver.h
    sliding/tile_routes.cpp sliding/tile_routes.h
    falling/active_piece.cpp falling/active_piece.h
    falling/autopilot.cpp falling/autopilot.h
    falling/bot.cpp falling/bot.h
    falling/game_state.cpp falling/game_state.h
    falling/input_controller.cpp falling/input_controller.h
    falling/movement.cpp falling/movement.h
    falling/notation.cpp falling/notation.h
    falling/piece.cpp falling/piece.h
    falling/piece_set.h
    falling/position.cpp falling/position.h
    falling/reachable_placements.cpp falling/reachable_placements.h
    falling/rule_set.cpp falling/rule_set.h
    falling/rules.h
    falling/scoring.cpp falling/scoring.h
    falling/solver.cpp falling/solver.h
    falling/stack.cpp falling/stack.h
    falling/task.h
    falling/task_solver.cpp falling/task_solver.h
    falling/versus_bot.cpp falling/versus_bot.h
    falling/versus_evaluation.cpp falling/versus_evaluation.h
    falling/well.cpp falling/well.h
    gomoku/computer_levels.cpp gomoku/computer_levels.h
    gomoku/game_record.h
    gomoku/review.cpp gomoku/review.h
    inarow/alpha_beta_search.cpp inarow/alpha_beta_search.h
    inarow/best_move_finder.cpp inarow/best_move_finder.h
    inarow/board.cpp inarow/board.h
    inarow/four_chain.cpp inarow/four_chain.h
    inarow/move_list.cpp inarow/move_list.h
    inarow/nnue_evaluator.cpp inarow/nnue_evaluator.h
    inarow/notation.cpp inarow/notation.h
    inarow/patterns.cpp inarow/patterns.h
    inarow/rules.h
    inarow/search_board.cpp inarow/search_board.h
    inarow/solver.cpp inarow/solver.h
    inarow/padded_board.cpp inarow/padded_board.h
    inarow/swap2.h
    inarow/swap2_strategy.cpp inarow/swap2_strategy.h
    inarow/threat_prover.cpp inarow/threat_prover.h
    inarow/win_prover.cpp inarow/win_prover.h
    inarow/winnable_lines.cpp inarow/winnable_lines.h
    tictactoe/move_chooser.cpp tictactoe/move_chooser.h
)
find_package(Threads REQUIRED)
target_link_libraries(baibian_engine PUBLIC Threads::Threads)
set_target_properties(baibian_engine PROPERTIES AUTOMOC OFF)
target_include_directories(baibian_engine PUBLIC ${PROJECT_SOURCE_DIR}/src)
baibian_group_by_folder(baibian_engine chips falling sliding)
