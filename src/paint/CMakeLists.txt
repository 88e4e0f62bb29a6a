add_library(baibian_paint STATIC
    core/icons.cpp core/icons.h
    core/soft_shadow.cpp core/soft_shadow.h
    chips/board_picture.cpp chips/board_picture.h
    chips/chip_art.cpp chips/chip_art.h
    chips/chip_colors.cpp chips/chip_colors.h
    chips/figure_art.cpp chips/figure_art.h
    chips/page_flow.cpp chips/page_flow.h
    chips/sheet_art.cpp chips/sheet_art.h
    chips/units.h
    chips/worksheet.cpp chips/worksheet.h
    falling/block_art.cpp falling/block_art.h
    sliding/bundled_pictures.cpp sliding/bundled_pictures.h
    sliding/crop.h
    sliding/photo.cpp sliding/photo.h
    sliding/tile_art.cpp sliding/tile_art.h
)
target_link_libraries(baibian_paint PUBLIC baibian_files baibian_pictures Qt6::Gui PRIVATE Qt6::Svg)
