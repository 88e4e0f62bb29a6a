# There is one test program for each layer, and ctest lists each of its test classes as a test.

# Optimising the tests themselves would take longer than running them.
set(no_optimization $<IF:$<BOOL:${MSVC}>,/Od,-O0>)

add_library(baibian_test_helpers STATIC
    support/chips_examples.cpp support/chips_examples.h
    support/falling_examples.h
    support/helpers.cpp support/helpers.h
    support/model_mirror.h
    support/program.h
    support/sliding_examples.h
    support/test_registry.h
    support/inarow_examples.h
)
target_include_directories(baibian_test_helpers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(baibian_test_helpers PUBLIC baibian_paint Qt6::Test)
target_compile_options(baibian_test_helpers PUBLIC ${no_optimization})

add_library(baibian_test_drivers STATIC
    support/chips_player.h
    support/event_log.h
    support/falling_player.h
    support/sandbox.cpp support/sandbox.h
    support/screens.cpp support/screens.h
    support/window_driver.cpp support/window_driver.h
)
target_link_libraries(baibian_test_drivers PUBLIC baibian_test_helpers baibian_widgets)

# Makes the program test_NAME from the given folders. ctest lists the test class in
# engine/chips/tst_chips_solver.cpp as engine_chips_solver.
function(baibian_add_test_program name library)
    list(TRANSFORM ARGN APPEND /tst_*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
    qt_add_executable(test_${name} support/test_main.cpp ${sources})
    target_link_libraries(test_${name} PRIVATE ${library})
    baibian_disable_exceptions(test_${name})
    # GCC mistakes the files of a unity build for headers, where file-local types are suspect.
    target_compile_options(test_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

    foreach(source ${sources})
        string(REGEX REPLACE "^([a-z]+)/.*tst_(.+)\\.cpp$" "\\1_\\2" test ${source})
        file(STRINGS ${source} class REGEX "^class Test")
        string(REGEX MATCH "Test[A-Za-z]+" class "${class}")
        add_test(NAME ${test} COMMAND test_${name} ${class})
        # The window's tests take longest, so they start first, and no core is left idle at the end.
        if(name STREQUAL "widgets")
            set_tests_properties(${test} PROPERTIES COST 10)
        endif()
        set_tests_properties(${test} PROPERTIES TIMEOUT 300 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;BAIBIAN_FIXTURES=${CMAKE_CURRENT_SOURCE_DIR}/fixtures;BAIBIAN_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    endforeach()
endfunction()

baibian_add_test_program(engine baibian_test_helpers engine)
baibian_add_test_program(files baibian_test_helpers files paint cli)
baibian_add_test_program(model baibian_test_drivers model)
baibian_add_test_program(widgets baibian_test_drivers widgets endurance)

set(readers endurance/readers.cpp endurance/readers.h)
target_sources(test_widgets PRIVATE ${readers})
target_link_libraries(test_widgets PRIVATE baibian_gomocup)

qt_add_executable(take_screenshots readme_animation.cpp readme_animation.h screenshots.cpp)
target_link_libraries(take_screenshots PRIVATE baibian_test_drivers)
set_target_properties(take_screenshots PROPERTIES
    EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Without libFuzzer, fuzz_readers is only compiled on request, so that the linters can check it.
option(BAIBIAN_FUZZ "Link fuzz_readers with libFuzzer" OFF)
if(BAIBIAN_FUZZ)
    add_executable(fuzz_readers endurance/fuzz_readers.cpp ${readers})
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_readers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
else()
    add_library(fuzz_readers OBJECT EXCLUDE_FROM_ALL endurance/fuzz_readers.cpp)
endif()
target_include_directories(fuzz_readers PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzz_readers PRIVATE baibian_files baibian_gomocup)
