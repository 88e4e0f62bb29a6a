find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let two checkouts share their results.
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

# Most of the time that a small file takes to compile goes into Qt's headers.
function(baibian_precompile target)
    set(headers algorithm chrono functional optional stop_token variant
        QCoreApplication QDateTime QDir QJsonArray QJsonObject QThreadPool QTimer ${ARGN})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${target} PRIVATE ${headers})
endfunction()
