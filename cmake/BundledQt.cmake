# The install component "bundled_qt" adds to an installation all that it needs on a desktop without
# Qt. scripts/archive uses it. Qt can deploy itself on Linux from version 6.5.
set(component COMPONENT bundled_qt EXCLUDE_FROM_ALL)
set(files ${PROJECT_SOURCE_DIR}/data/archive)
install(PROGRAMS ${files}/baibian DESTINATION . ${component})
install(FILES ${files}/README.txt DESTINATION . ${component})
install(FILES ${files}/fonts.conf DESTINATION share/baibian ${component})

# Qt's own choice of plugins would bring in FFmpeg and GTK, and leave out Wayland and WebP.
qt_import_plugins(baibian NO_DEFAULT)
set(plugins
    imageformats/libqgif.so
    imageformats/libqjpeg.so
    imageformats/libqwebp.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqwayland-generic.so
    platforms/libqxcb.so
    wayland-decoration-client/libbradient.so
    wayland-shell-integration/libxdg-shell.so
    printsupport/libcupsprintersupport.so
)
foreach(plugin ${plugins})
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin} DESTINATION plugins/${kind} ${component})
endforeach()
list(TRANSFORM plugins PREPEND plugins/)
# Qt's import scanner looks only in the program's own folder, where there is no QML.
foreach(module QtQml QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Layouts QtQuick/Templates)
    set(folder ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML}/${module})
    file(GLOB plugin RELATIVE ${folder} ${folder}/*.so)
    install(FILES ${folder}/qmldir ${folder}/${plugin} DESTINATION qml/${module} ${component})
    list(APPEND plugins qml/${module}/${plugin})
endforeach()
list(JOIN plugins " " plugins)

# These libraries have to match the desktop's own drivers, servers and settings, so they are not bundled.
set(desktop_libraries
    "ld-linux.*" libc libm libresolv libgcc_s "libstdc[+][+]"
    libEGL libGL libGLX libOpenGL libX11 libX11-xcb libxcb libwayland-client libwayland-cursor
    libfontconfig libfreetype libharfbuzz libexpat libz libglib-2.0 libgobject-2.0 libgio-2.0
    libpulse libdbus-1 libcups
)
list(JOIN desktop_libraries "|" desktop_libraries)

qt_generate_deploy_script(TARGET baibian OUTPUT_SCRIPT deploy_script CONTENT "
    qt_deploy_runtime_dependencies(
        EXECUTABLE bin/baibian
        ADDITIONAL_MODULES ${plugins} ${plugin_folder}/baibian_sound.so
        GENERATE_QT_CONF
        NO_TRANSLATIONS
        PRE_EXCLUDE_REGEXES [[^(${desktop_libraries})[.]so]]
        POST_INCLUDE_REGEXES .
    )
    qt_deploy_translations(CATALOGS qtbase LOCALES zh_CN zh_TW)
")
install(SCRIPT ${deploy_script} ${component})
