# This library holds the levels, icons and translations that are built into the programs.
add_library(baibian_data STATIC)
target_link_libraries(baibian_data PRIVATE Qt6::Core)

qt_add_resources(baibian_data packs PREFIX /packs FILES
    earlier.baibian falling-puzzles.txt first-steps.baibian first-tangrams.baibian gomoku-puzzles.txt
    logic.baibian map.txt pentominoes.baibian tangram.baibian)

file(GLOB icons RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS icons/*.svg)
qt_add_resources(baibian_data icons PREFIX / FILES ${icons})

# The pictures have their own library, which keeps them out of the command line program.
add_library(baibian_pictures STATIC)
target_link_libraries(baibian_pictures PRIVATE Qt6::Core)
file(GLOB pictures RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS pictures/*.svg)
qt_add_resources(baibian_pictures pictures PREFIX / FILES ${pictures})

# After changing a text in the source, build the target update_translations.
file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/src/*.h ${PROJECT_SOURCE_DIR}/src/*.qml)
set(lupdate $<TARGET_FILE:Qt6::lupdate> -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}/src)
function(baibian_extract_texts target folder)
    add_custom_target(${target} ${ARGN}
        COMMAND ${lupdate} ${translated_sources} -ts ${folder}/baibian_zh_CN.ts
        COMMAND ${lupdate} -pluralonly ${translated_sources} -ts ${folder}/baibian_en.ts
        VERBATIM)
endfunction()
baibian_extract_texts(update_translations ${CMAKE_CURRENT_SOURCE_DIR}/translations)
# This target updates a copy of the translations, in which scripts/lint looks for untranslated texts.
baibian_extract_texts(check_translations checked
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/translations checked)

# scripts/make_traditional.py makes the Traditional Chinese from the Simplified.
foreach(language en zh_CN zh_TW)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/translations/baibian_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/baibian_${language}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue}
        DEPENDS ${source}
        VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(baibian_data translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
