cmake_minimum_required(VERSION 3.25)
project(Baibian VERSION 0.1.0 LANGUAGES CXX)
set(app_id org.baibian.Baibian)
set(plugin_folder lib/baibian) # It lies beside bin, in the build folder and in an installation.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # For a Qt that isn't the system's.
# Without this, CMake adds empty RPATH entries, and the loader searches the current folder for every library.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml)

find_package(Qt6 6.4 REQUIRED COMPONENTS
    Core DBus Gui LinguistTools Multimedia Network PrintSupport Qml Quick QuickWidgets Svg Widgets)
find_package(X11)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libexif REQUIRED IMPORTED_TARGET libexif)
qt_standard_project_setup()
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW) # Each game's QML has a folder of its own.
endif()
include(cmake/BuildOptions.cmake)

# Each layer links only to layers above it in this list.
add_subdirectory(src/engine)
add_subdirectory(data)
add_subdirectory(src/files)
add_subdirectory(src/paint)
add_subdirectory(src/model)
add_subdirectory(src/qml)
add_subdirectory(src/widgets)
add_subdirectory(src/cli)
baibian_disable_exceptions(baibian_engine baibian_files baibian_paint baibian_model baibian_qml baibian_widgets)
include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_subdirectory(tests)
    add_subdirectory(bench EXCLUDE_FROM_ALL) # The target "benchmarks" builds them.
endif()
