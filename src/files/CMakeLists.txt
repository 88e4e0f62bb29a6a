add_library(baibian_files STATIC
    core/attempts.h
    core/csv.cpp core/csv.h
    core/dropped_entry_text.h
    core/file_store.cpp core/file_store.h
    core/game_archive.h
    core/import_source.h
    core/input.cpp core/input.h
    core/input_error.h
    core/json_scan.cpp core/json_scan.h
    core/language.cpp core/language.h
    core/localized_name.cpp core/localized_name.h
    core/output.cpp core/output.h
    core/parallel_map.h
    core/puzzle_code.cpp core/puzzle_code.h
    core/record_store.cpp core/record_store.h
    core/records.cpp core/records.h
    core/saved_game.cpp core/saved_game.h
    core/settings.cpp core/settings.h
    core/incremental_history_encoder.h
    core/step_log.cpp core/step_log.h
    core/worker_thread.cpp core/worker_thread.h
    core/players/player_export.cpp core/players/player_export.h
    core/players/player_profile.cpp core/players/player_profile.h
    core/players/unpacked_players.cpp core/players/unpacked_players.h
    chips/bundled_packs.cpp chips/bundled_packs.h
    chips/draft_pack.cpp chips/draft_pack.h
    chips/figures_format.cpp chips/figures_format.h
    chips/found_solutions.cpp chips/found_solutions.h
    chips/generated_levels.cpp chips/generated_levels.h
    chips/level_presentation.cpp chips/level_presentation.h
    chips/level_error_text.cpp chips/level_error_text.h
    chips/level_file.cpp chips/level_file.h
    chips/level_records.cpp chips/level_records.h
    chips/library_index.cpp chips/library_index.h
    chips/map_format.cpp chips/map_format.h
    chips/pack.cpp chips/pack.h
    chips/pack_format.cpp chips/pack_format.h
    chips/pack_import.cpp chips/pack_import.h
    chips/pack_library.cpp chips/pack_library.h
    chips/playable_pack.cpp chips/playable_pack.h
    chips/class_result_table.cpp chips/class_result_table.h
    chips/timed_search.cpp chips/timed_search.h
    sliding/board_import.cpp sliding/board_import.h
    sliding/board_list.cpp sliding/board_list.h
    sliding/board_parser.cpp sliding/board_parser.h
    sliding/method_text.cpp sliding/method_text.h
    sliding/solve_csv_writer.cpp sliding/solve_csv_writer.h
    falling/bundled_puzzles.cpp falling/bundled_puzzles.h
    falling/fumen.cpp falling/fumen.h
    falling/piece_queue_parser.cpp falling/piece_queue_parser.h
    falling/replay_frames.cpp falling/replay_frames.h
    gomoku/move_text_format.cpp gomoku/move_text_format.h
    gomoku/psq_format.cpp gomoku/psq_format.h
    gomoku/record_builder.cpp gomoku/record_builder.h
    gomoku/game_record_codec.cpp gomoku/game_record_codec.h
    gomoku/record_import_result.cpp gomoku/record_import_result.h
    gomoku/gomoku_text.cpp gomoku/gomoku_text.h
    gomoku/sgf_format.cpp gomoku/sgf_format.h
    gomoku/win_puzzles.cpp gomoku/win_puzzles.h
)
target_link_libraries(baibian_files PUBLIC baibian_engine baibian_data Qt6::Core)
baibian_include_moc_output(baibian_files)
baibian_optimize_lightly(baibian_files)
