add_library(baibian_widgets STATIC
    appearance_settings.cpp appearance_settings.h
    file_dialogs.cpp file_dialogs.h
    key_filter.cpp key_filter.h
    main_window.cpp main_window.h
    menus.cpp menus.h
    program_run.cpp program_run.h
    single_instance.cpp single_instance.h
    start_up.cpp start_up.h
)
target_link_libraries(baibian_widgets PUBLIC
    baibian_qml baibian_qmlplugin baibian_modelplugin Qt6::Network Qt6::QuickWidgets Qt6::Widgets)
target_compile_definitions(baibian_widgets PRIVATE BAIBIAN_APP_ID="${app_id}")
baibian_optimize_lightly(baibian_widgets)

if(X11_FOUND AND QT_FEATURE_xcb)
    # Xlib's macros clash with Qt's names, so this file is compiled on its own.
    target_sources(baibian_widgets PRIVATE x11_key_repeat.cpp x11_key_repeat.h)
    set_source_files_properties(x11_key_repeat.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(baibian_widgets PRIVATE BAIBIAN_X11)
    target_link_libraries(baibian_widgets PRIVATE X11::X11)
endif()

qt_add_executable(baibian WIN32 main.cpp)
target_link_libraries(baibian PRIVATE baibian_widgets)
