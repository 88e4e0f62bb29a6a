add_library(baibian_engine STATIC
    core/bits.h
    core/budget.h
    core/game.h
    core/history.h
    core/random.h
    core/result.h
    core/text.cpp core/text.h
    chips/bit_set.h
    chips/board.cpp chips/board.h
    chips/chip_set.cpp chips/chip_set.h
    chips/fitting.cpp chips/fitting.h
    chips/flaw.h
    chips/generator.cpp chips/generator.h
    chips/geometry.cpp chips/geometry.h
    chips/grid_fit.cpp chips/grid_fit.h
    chips/layout.cpp chips/layout.h
    chips/nearest.cpp chips/nearest.h
    chips/notation.cpp chips/notation.h
    chips/outline.cpp chips/outline.h
    chips/pose.cpp chips/pose.h
    chips/position.cpp chips/position.h
    chips/puzzle.cpp chips/puzzle.h
    chips/region.cpp chips/region.h
    chips/rules.h
    chips/shape.cpp chips/shape.h
    chips/silhouette.cpp chips/silhouette.h
    chips/sketch.cpp chips/sketch.h
    chips/solutions.cpp chips/solutions.h
    chips/solver.cpp chips/solver.h
    chips/tangram_fit.cpp chips/tangram_fit.h
    chips/tangram_search.cpp chips/tangram_search.h
    chips/tangram_snap.cpp chips/tangram_snap.h
    chips/tiling_count.cpp chips/tiling_count.h
    chips/tiling_search.cpp chips/tiling_search.h
    falling/autopilot.cpp falling/autopilot.h
    falling/bot.cpp falling/bot.h
    falling/controller.cpp falling/controller.h
    falling/flight.cpp falling/flight.h
    falling/movement.cpp falling/movement.h
    falling/notation.cpp falling/notation.h
    falling/piece.cpp falling/piece.h
    falling/piece_set.h
    falling/position.cpp falling/position.h
    falling/routes.cpp falling/routes.h
    falling/rule_set.cpp falling/rule_set.h
    falling/rules.h
    falling/scoring.cpp falling/scoring.h
    falling/solver.cpp falling/solver.h
    falling/stack.cpp falling/stack.h
    falling/well.cpp falling/well.h
    sliding/arrangements.cpp sliding/arrangements.h
    sliding/beam_search.cpp sliding/beam_search.h
    sliding/board.cpp sliding/board.h
    sliding/detours.cpp sliding/detours.h
    sliding/flood.cpp sliding/flood.h
    sliding/notation.cpp sliding/notation.h
    sliding/pattern_table.cpp sliding/pattern_table.h
    sliding/row_by_row.cpp sliding/row_by_row.h
    sliding/rules.h
    sliding/shortest_search.cpp sliding/shortest_search.h
    sliding/shuffle.cpp sliding/shuffle.h
    sliding/solution.cpp sliding/solution.h
    sliding/solver.cpp sliding/solver.h
    sliding/tables.cpp sliding/tables.h
    tictactoe/board.cpp tictactoe/board.h
    tictactoe/field.cpp tictactoe/field.h
    tictactoe/move_list.cpp tictactoe/move_list.h
    tictactoe/notation.cpp tictactoe/notation.h
    tictactoe/open_rows.cpp tictactoe/open_rows.h
    tictactoe/opponent.cpp tictactoe/opponent.h
    tictactoe/patterns.cpp tictactoe/patterns.h
    tictactoe/prover.cpp tictactoe/prover.h
    tictactoe/rules.h
    tictactoe/search.cpp tictactoe/search.h
    tictactoe/solver.cpp tictactoe/solver.h
    tictactoe/weights.h
)
find_package(Threads REQUIRED)
target_link_libraries(baibian_engine PUBLIC Threads::Threads)
set_target_properties(baibian_engine PROPERTIES AUTOMOC OFF)
target_include_directories(baibian_engine PUBLIC ${PROJECT_SOURCE_DIR}/src)
baibian_group_by_folder(baibian_engine)
