qt_add_executable(baibian-cli
    command.cpp command.h
    console.cpp console.h
    main.cpp
    chips/commands.cpp chips/commands.h
    chips/level_report.cpp chips/level_report.h
)
target_link_libraries(baibian-cli PRIVATE baibian_files Qt6::Concurrent)
