add_library(baibian_files STATIC
    core/input.cpp core/input.h
    core/json_lines.cpp core/json_lines.h
    core/language.cpp core/language.h
    core/localized_name.cpp core/localized_name.h
    core/output.cpp core/output.h
    core/parallel_map.h
    core/input_error.h
    core/puzzle_code.cpp core/puzzle_code.h
    core/records.cpp core/records.h
    core/saved_game.cpp core/saved_game.h
    core/file_store.cpp core/file_store.h
    core/worker_thread.cpp core/worker_thread.h
    chips/draft_pack.cpp chips/draft_pack.h
    chips/bundled_packs.cpp chips/bundled_packs.h
    chips/figures_format.cpp chips/figures_format.h
    chips/level_error_text.cpp chips/level_error_text.h
    chips/found_solutions.cpp chips/found_solutions.h
    chips/level_file.cpp chips/level_file.h
    chips/library_index.cpp chips/library_index.h
    chips/generated_levels.cpp chips/generated_levels.h
    chips/map_format.cpp chips/map_format.h
    chips/pack.cpp chips/pack.h
    chips/pack_format.cpp chips/pack_format.h
    sliding/board_text.cpp sliding/board_text.h
)
target_link_libraries(baibian_files PUBLIC baibian_engine baibian_data Qt6::Core)
