add_library(baibian_widgets STATIC
    appearance_controller.cpp appearance_controller.h
    desktop_theme.cpp desktop_theme.h
    file_dialogs.cpp file_dialogs.h
    key_event_normalizer.cpp key_event_normalizer.h
    library_preloader.cpp library_preloader.h
    main_window.cpp main_window.h
    menus.cpp menus.h
    print_dialog.cpp print_dialog.h
    program_run.cpp program_run.h
    single_instance.cpp single_instance.h
    sound_output.h
    sound_player.cpp sound_player.h
    start_up.cpp start_up.h
    window_scale.cpp window_scale.h
    view_engine.cpp view_engine.h
)
target_link_libraries(baibian_widgets PUBLIC
    baibian_qml baibian_qmlplugin baibian_modelplugin Qt6::DBus Qt6::Network Qt6::PrintSupport Qt6::QuickWidgets Qt6::Widgets)
target_compile_definitions(baibian_widgets PRIVATE
    BAIBIAN_APP_ID="${app_id}" BAIBIAN_SOUND_PLUGIN="../${plugin_folder}/baibian_sound")
baibian_include_moc_output(baibian_widgets)
baibian_optimize_lightly(baibian_widgets)

if(X11_FOUND AND QT_FEATURE_xcb)
    # Xlib's macros clash with Qt's names, so this file is compiled on its own.
    target_sources(baibian_widgets PRIVATE x11_key_repeat.cpp x11_key_repeat.h)
    set_source_files_properties(x11_key_repeat.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(baibian_widgets PRIVATE BAIBIAN_X11)
    target_link_libraries(baibian_widgets PRIVATE X11::X11)
endif()

add_library(baibian_sound MODULE sound_mixer.h sound_output.h sound_plugin.cpp)
set_target_properties(baibian_sound PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${plugin_folder} PREFIX "")
target_include_directories(baibian_sound PRIVATE ..)
target_link_libraries(baibian_sound PRIVATE Qt6::Multimedia)
file(GLOB sounds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/sounds/*.wav)
qt_add_resources(baibian_sound sounds PREFIX / BASE ${PROJECT_SOURCE_DIR}/data FILES ${sounds})

qt_add_executable(baibian WIN32 MACOSX_BUNDLE main.cpp)
set_target_properties(baibian PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/data/desktop/Info.plist.in)
if(APPLE)
    set(icon ${PROJECT_SOURCE_DIR}/data/desktop/baibian.icns)
    set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    target_sources(baibian PRIVATE ${icon})
    set_target_properties(baibian_sound PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY $<TARGET_BUNDLE_CONTENT_DIR:baibian>/${plugin_folder})
elseif(WIN32)
    target_sources(baibian PRIVATE ${PROJECT_SOURCE_DIR}/data/desktop/baibian.rc)
endif()
target_link_libraries(baibian PRIVATE baibian_widgets)
add_dependencies(baibian baibian_sound)

if(LINUX AND QT6_IS_SHARED_LIBS_BUILD AND Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    include(${PROJECT_SOURCE_DIR}/cmake/BundledQt.cmake)
endif()
