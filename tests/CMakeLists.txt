add_library(baibian_test_support STATIC
    support/chips_examples.cpp support/chips_examples.h
    support/chips_player.h
    support/falling_examples.h
    support/falling_player.h
    support/mirror.h
    support/program.h
    support/sandbox.cpp support/sandbox.h
    support/screens.cpp support/screens.h
    support/sliding_examples.h
    support/tictactoe_examples.h
    support/window_driver.cpp support/window_driver.h
)
target_include_directories(baibian_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(baibian_test_support PUBLIC baibian_widgets Qt6::Test)
# Optimising the tests themselves would take longer than running them.
target_compile_options(baibian_test_support PUBLIC $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
baibian_precompile(baibian_test_support QMainWindow QQuickItem QTest)

# engine/chips/tst_solver.cpp becomes the test engine_chips_solver.
function(baibian_add_test source)
    string(REGEX REPLACE "tst_|\\.cpp$" "" name ${source})
    string(REPLACE "/" "_" name ${name})
    qt_add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE baibian_test_support)
    target_precompile_headers(${name} REUSE_FROM baibian_test_support)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;BAIBIAN_FIXTURES=${CMAKE_CURRENT_SOURCE_DIR}/fixtures;BAIBIAN_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endfunction()

file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS tst_*.cpp)
foreach(source ${sources})
    baibian_add_test(${source})
endforeach()

add_library(baibian_readers STATIC
    endurance/readers.cpp endurance/readers.h ${PROJECT_SOURCE_DIR}/src/cli/tictactoe/gomocup.cpp)
target_include_directories(baibian_readers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(baibian_readers PUBLIC baibian_files)
target_link_libraries(endurance_findings PRIVATE baibian_readers)

# Without libFuzzer it is only compiled, so that the linters see it.
option(BAIBIAN_FUZZ "Link fuzz_readers with libFuzzer" OFF)
if(BAIBIAN_FUZZ)
    add_executable(fuzz_readers endurance/fuzz_readers.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_readers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
else()
    add_library(fuzz_readers OBJECT endurance/fuzz_readers.cpp)
endif()
target_link_libraries(fuzz_readers PRIVATE baibian_readers)
