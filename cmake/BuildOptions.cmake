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

    # Before version 20, libc++ has std::jthread and std::stop_token only behind this flag.
    check_source_compiles(CXX "#include <version>\nint main() { static_assert(_LIBCPP_VERSION < 200000); }"
        BAIBIAN_HAS_OLD_LIBCXX)
    add_compile_options($<$<BOOL:${BAIBIAN_HAS_OLD_LIBCXX}>:-fexperimental-library>)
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

# CMake hands moc the folders of the standard library, whose headers take most of moc's time and
# hold nothing that it needs.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")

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

# Compiles what moc writes for the target within its unity build. CMake would make that a unit of
# its own, which reads all of the target's headers and instantiates their templates a second time.
function(baibian_include_moc_output target)
    get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(CMAKE_UNITY_BUILD AND NOT is_multi_config)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc_output.cpp)
        file(CONFIGURE OUTPUT ${wrapper} CONTENT "#include \"${output}\"\n")
        set_source_files_properties(${output} PROPERTIES HEADER_FILE_ONLY ON)
        target_sources(${target} PRIVATE ${wrapper})
    endif()
endfunction()

# Lowers the optimisation of a target that only connects other code, where it costs build time and
# gains nothing.
function(baibian_optimize_lightly target)
    target_compile_options(${target} PRIVATE
        $<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<NOT:$<CONFIG:Debug>>>:-Og>)
endfunction()

# Leaves out the code for exceptions, which only the command line throws. That saves an eighth of
# the time to compile a library.
function(baibian_disable_exceptions)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-exceptions>)
    endforeach()
endfunction()
