# The Gomocup protocol needs no Qt, so that pbrain-baibian runs in any tournament.
add_library(baibian_gomocup STATIC
    inarow/gomocup.cpp inarow/gomocup.h
    inarow/stdin_line_reader.cpp inarow/stdin_line_reader.h
)
target_link_libraries(baibian_gomocup PUBLIC baibian_engine)
add_executable(pbrain-baibian inarow/pbrain.cpp)
target_link_libraries(pbrain-baibian PRIVATE baibian_gomocup)
set_target_properties(baibian_gomocup pbrain-baibian PROPERTIES AUTOMOC OFF)
baibian_optimize_lightly(baibian_gomocup)

qt_add_executable(baibian-cli
    batch.h
    command.cpp command.h
    console.cpp console.h
    main.cpp
    chips/chosen_levels.cpp chips/chosen_levels.h
    chips/commands.cpp chips/commands.h
    chips/explanation_report.cpp chips/explanation_report.h
    chips/export_commands.cpp chips/export_commands.h
    chips/level_report.cpp chips/level_report.h
    falling/commands.cpp falling/commands.h
    falling/fumen_commands.cpp falling/fumen_commands.h
    gomoku/commands.cpp gomoku/commands.h
    sliding/board_report.cpp sliding/board_report.h
    sliding/commands.cpp sliding/commands.h
    sliding/method_report.cpp sliding/method_report.h
    tictactoe/commands.cpp tictactoe/commands.h
    )
target_link_libraries(baibian-cli PRIVATE baibian_paint baibian_gomocup)
# These are console programs on every system.
set_target_properties(baibian-cli pbrain-baibian PROPERTIES WIN32_EXECUTABLE OFF MACOSX_BUNDLE OFF)
baibian_optimize_lightly(baibian-cli)
