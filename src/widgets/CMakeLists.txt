add_library(baibian_widgets STATIC
    appearance.cpp appearance.h
    file_dialogs.cpp file_dialogs.h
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

qt_add_executable(baibian WIN32 main.cpp)
target_link_libraries(baibian PRIVATE baibian_widgets)
