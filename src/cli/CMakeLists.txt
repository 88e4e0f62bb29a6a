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
    sliding/board_report.cpp sliding/board_report.h
    sliding/commands.cpp sliding/commands.h
    tictactoe/commands.cpp tictactoe/commands.h
    tictactoe/gomocup.cpp tictactoe/gomocup.h
    tictactoe/stdin_line_reader.cpp tictactoe/stdin_line_reader.h
)
target_link_libraries(baibian-cli PRIVATE baibian_paint)
baibian_optimize_lightly(baibian-cli)
