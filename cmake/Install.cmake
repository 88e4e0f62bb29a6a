# Levels, pictures and translations are inside the programs, so only the desktop needs more files.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(doc ${share}/doc/baibian)

install(TARGETS baibian baibian-cli pbrain-baibian BUNDLE DESTINATION .)
install(TARGETS baibian_sound DESTINATION ${plugin_folder})
install(FILES data/desktop/${app_id}.desktop DESTINATION ${share}/applications)
install(FILES data/desktop/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES data/desktop/${app_id}.xml DESTINATION ${share}/mime/packages)
install(FILES data/icons/baibian.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES LICENSE DESTINATION ${doc} RENAME copyright)
install(FILES docs/playing.md docs/players.md docs/chips.md docs/sliding.md docs/tictactoe.md docs/falling-blocks.md
    docs/gomoku.md docs/teaching.md docs/worksheet.png docs/command-line.md docs/formats.md DESTINATION ${doc})

# A package leaves it to its triggers to refresh the desktop's databases.
install(CODE "set(data_folder \"${share}\")")
install(CODE [[
    if(NOT DEFINED ENV{DESTDIR} AND NOT CMAKE_INSTALL_PREFIX MATCHES "_CPack_Packages")
        cmake_path(ABSOLUTE_PATH data_folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
        foreach(refresh "update-mime-database;${data_folder}/mime" "update-desktop-database;${data_folder}/applications")
            execute_process(COMMAND ${refresh} RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
            if(failed)
                list(JOIN refresh " " command)
                message(STATUS "For Baibian's files to open by a double click, run: ${command}")
            endif()
        endforeach()
    endif()
]])

foreach(page baibian.6 baibian-cli.6)
    set(source ${PROJECT_SOURCE_DIR}/data/man/${page})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${page}.gz PATHS ${source}
        FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${PROJECT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

# Debian wants a changelog in every package. The history is in git, so this one names only the version.
file(STRINGS data/desktop/${app_id}.metainfo.xml release REGEX "<release " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+-[0-9]+-[0-9]+" release_date "${release}")
file(CONFIGURE OUTPUT changelog CONTENT "Baibian ${PROJECT_VERSION} was released on ${release_date}.\n")
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/changelog.gz PATHS ${PROJECT_BINARY_DIR}/changelog
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz DESTINATION ${doc})

# dpkg-shlibdeps cannot see the plugins that are loaded at run time, so their packages are listed.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/runtime-packages.txt runtime_packages)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/runtime-packages.txt)
list(JOIN runtime_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_PACKAGE_NAME baibian)
set(CPACK_PACKAGE_CONTACT "The Baibian developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "box of puzzles that can always be solved")
set(CPACK_PACKAGE_DESCRIPTION
    "Chips and tangram, sliding pictures, tic-tac-toe, gomoku and falling blocks, in\nEnglish and Chinese, with hints, a level editor and worksheets to print.")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would require the programs to be in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
