find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let two checkouts share one compiler cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave out the fields that have defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers)
endif()

# Clang warns about a deprecated call inside libstdc++ 12's own std::stable_sort. This takes the
# marks off that library alone, and leaves Qt's.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    include(CheckSourceCompiles)
    check_source_compiles(CXX "#include <version>\nint main() { static_assert(_GLIBCXX_RELEASE == 12); }"
        BAIBIAN_HAS_LIBSTDCXX_12)
    add_compile_options($<$<BOOL:${BAIBIAN_HAS_LIBSTDCXX_12}>:-U__DEPRECATED>)
endif()

add_compile_definitions(
    BAIBIAN_VERSION="${PROJECT_VERSION}"
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_CAST_FROM_BYTEARRAY
    QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    QT_NO_URL_CAST_FROM_STRING
)

# Most of the time that a small file takes to compile goes into headers, so each target is compiled
# as a few large units. File-local names therefore have to be unique within their namespace.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the sources of a target as a few large units")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# A target is compiled without waiting for the libraries that it links, which keeps all cores busy.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# Compiles one unit for each of the named folders of the target, so that a change to one game does
# not recompile the others. All other sources form one more unit.
function(baibian_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        set(group other)
        if(source MATCHES "^([a-z]+)/" AND CMAKE_MATCH_1 IN_LIST ARGN)
            set(group ${CMAKE_MATCH_1})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Lowers the optimisation of a target that only connects other code, where it costs build time and
# gains nothing.
function(baibian_optimize_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    endif()
endfunction()
