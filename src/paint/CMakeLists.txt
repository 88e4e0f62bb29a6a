add_library(baibian_paint STATIC
    core/icons.cpp core/icons.h
    core/print_block.cpp core/print_block.h
    core/print_text.cpp core/print_text.h
    core/soft_shadow.cpp core/soft_shadow.h
    chips/area_painter.cpp chips/area_painter.h
    chips/board_picture.cpp chips/board_picture.h
    chips/chip_colors.cpp chips/chip_colors.h
    chips/chip_names.cpp chips/chip_names.h
    chips/chip_painter.cpp chips/chip_painter.h
    chips/figure_picture.cpp chips/figure_picture.h
    chips/print_painter.cpp chips/print_painter.h
    chips/qt_geometry.h
    chips/reason_text.cpp chips/reason_text.h
    chips/tangram_paths.cpp chips/tangram_paths.h
    chips/worksheet/worksheet.cpp chips/worksheet/worksheet.h
    chips/worksheet/worksheet_blocks.cpp chips/worksheet/worksheet_blocks.h
    chips/worksheet/worksheet_content.cpp chips/worksheet/worksheet_content.h
    chips/worksheet/worksheet_layout.cpp chips/worksheet/worksheet_layout.h
    chips/worksheet/worksheet_options.h
    sliding/bundled_pictures.cpp sliding/bundled_pictures.h
    sliding/crop.h
    sliding/photo_loader.cpp sliding/photo_loader.h
    sliding/photo_metadata.cpp sliding/photo_metadata.h
    sliding/tile_painter.cpp sliding/tile_painter.h
    falling/block_painter.cpp falling/block_painter.h
    gomoku/diagram.cpp gomoku/diagram.h
    gomoku/diagram_painter.cpp gomoku/diagram_painter.h
)
target_link_libraries(baibian_paint PUBLIC baibian_files baibian_pictures Qt6::Gui PRIVATE Qt6::Svg PkgConfig::libexif)
