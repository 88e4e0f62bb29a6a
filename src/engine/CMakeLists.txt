add_library(baibian_engine STATIC
    core/budget.h
    core/game.h
    core/history.h
    core/result.h
    core/text.cpp core/text.h
    chips/board.cpp chips/board.h
    chips/chip_set.cpp chips/chip_set.h
    chips/flaw.h
    chips/geometry.h
    chips/grid_fit.cpp chips/grid_fit.h
    chips/layout.cpp chips/layout.h
    chips/notation.cpp chips/notation.h
    chips/outline.cpp chips/outline.h
    chips/pose.cpp chips/pose.h
    chips/position.cpp chips/position.h
    chips/puzzle.h
    chips/rules.h
    chips/shape.cpp chips/shape.h
    chips/solutions.cpp chips/solutions.h
    chips/solver.cpp chips/solver.h
    chips/tiling_search.cpp chips/tiling_search.h
)
set_target_properties(baibian_engine PROPERTIES AUTOMOC OFF)
target_include_directories(baibian_engine PUBLIC ${PROJECT_SOURCE_DIR}/src)
