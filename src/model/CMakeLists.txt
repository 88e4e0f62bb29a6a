qt_add_library(baibian_model STATIC)
qt_add_qml_module(baibian_model
    URI Baibian.Model
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES
        core/answer_playback.cpp core/answer_playback.h
        core/app_commands.cpp core/app_commands.h
        core/app_controller.cpp core/app_controller.h
        core/app_services.h
        core/autosave.cpp core/autosave.h
        core/command.cpp core/command.h
        core/diffing_list_model.cpp core/diffing_list_model.h
        core/game.cpp core/game.h
        core/game_event.h
        core/game_session.h
        core/hint_presenter.cpp core/hint_presenter.h
        core/importer.cpp core/importer.h
        core/keymap_model.cpp core/keymap_model.h
    core/notices.cpp core/notices.h
        core/output_writer.cpp core/output_writer.h
        core/play_clock.cpp core/play_clock.h
        core/replay_player.cpp core/replay_player.h
        core/result_list_model.cpp core/result_list_model.h
    core/screen_stack.cpp core/screen_stack.h
        core/session.cpp core/session.h
        core/solver_help.h
        core/solver_help_state.cpp core/solver_help_state.h
        core/sound_controller.cpp core/sound_controller.h
        core/storage_notices.cpp core/storage_notices.h
        core/home/game_progress.cpp core/home/game_progress.h
        core/home/progress_page_controller.cpp core/home/progress_page_controller.h
        core/players/player.cpp core/players/player.h
        core/players/player_editor.cpp core/players/player_editor.h
        core/players/player_roster.cpp core/players/player_roster.h
        core/players/player_picker_controller.cpp core/players/player_picker_controller.h
        core/players/player_reset.cpp core/players/player_reset.h
        core/players/player_transfer.cpp core/players/player_transfer.h
        chips/board_model.cpp chips/board_model.h
        chips/chip_hint_presenter.cpp chips/chip_hint_presenter.h
        chips/chip_input.cpp chips/chip_input.h
        chips/chip_list_model.cpp chips/chip_list_model.h
        chips/chip_hint_text.cpp chips/chip_hint_text.h
        chips/chips_commands.cpp chips/chips_commands.h
        chips/chips_game.cpp chips/chips_game.h
        chips/chips_progress_calculator.cpp chips/chips_progress_calculator.h
        chips/chips_session.cpp chips/chips_session.h
        chips/dice_race.cpp chips/dice_race.h
        chips/export_controller.cpp chips/export_controller.h
        chips/found_solutions_model.cpp chips/found_solutions_model.h
        chips/free_table_controller.cpp chips/free_table_controller.h
        chips/gesture_demo_controller.cpp chips/gesture_demo_controller.h
        chips/level_generator.cpp chips/level_generator.h
        chips/class_results_model.cpp chips/class_results_model.h
        chips/solution_store.cpp chips/solution_store.h
        chips/tangram_style_controller.cpp chips/tangram_style_controller.h
        chips/editor/chip_palette_model.cpp chips/editor/chip_palette_model.h
        chips/editor/grid_edit_model.cpp chips/editor/grid_edit_model.h
        chips/editor/level_checker.cpp chips/editor/level_checker.h
        chips/editor/level_editor.cpp chips/editor/level_editor.h
        chips/editor/level_simplifier.cpp chips/editor/level_simplifier.h
        chips/editor/pack_chooser.cpp chips/editor/pack_chooser.h
        chips/editor/pack_document.cpp chips/editor/pack_document.h
        chips/levels/daily_calendar_model.cpp chips/levels/daily_calendar_model.h
        chips/levels/dice_roll_controller.cpp chips/levels/dice_roll_controller.h
        chips/levels/level_difficulty_rater.cpp chips/levels/level_difficulty_rater.h
        chips/levels/endless_grades_model.cpp chips/levels/endless_grades_model.h
        chips/levels/level_browser.h
        chips/levels/level_list_model.cpp chips/levels/level_list_model.h
        chips/levels/level_path_model.cpp chips/levels/level_path_model.h
        chips/levels/pack_list_model.cpp chips/levels/pack_list_model.h
        chips/worksheet/worksheet_level_picker_model.cpp chips/worksheet/worksheet_level_picker_model.h
        chips/worksheet/worksheet_controller.cpp chips/worksheet/worksheet_controller.h
        chips/worksheet/worksheet_level_list.cpp chips/worksheet/worksheet_level_list.h
        chips/worksheet/worksheet_settings.cpp chips/worksheet/worksheet_settings.h
        sliding/board_chooser.cpp sliding/board_chooser.h
        sliding/lessons.cpp sliding/lessons.h
        sliding/teach_mode_controller.cpp sliding/teach_mode_controller.h
    sliding/photo_cropper.cpp sliding/photo_cropper.h
        sliding/picture_list_model.cpp sliding/picture_list_model.h
        sliding/records_model.cpp sliding/records_model.h
        sliding/sliding_commands.cpp sliding/sliding_commands.h
    sliding/sliding_game.cpp sliding/sliding_game.h
        sliding/sliding_keymap.cpp sliding/sliding_keymap.h
        sliding/sliding_progress_calculator.cpp sliding/sliding_progress_calculator.h
        sliding/sliding_session.h
        sliding/solve_history_controller.cpp sliding/solve_history_controller.h
        sliding/solve_replay_controller.cpp sliding/solve_replay_controller.h
        sliding/solve_text.cpp sliding/solve_text.h
        sliding/tile_hint_presenter.cpp sliding/tile_hint_presenter.h
        sliding/tile_input.cpp sliding/tile_input.h
        sliding/tile_model.cpp sliding/tile_model.h
        sliding/tile_picture.cpp sliding/tile_picture.h
        falling/computer_rival.h
        falling/drawn_piece.cpp falling/drawn_piece.h
        falling/falling_game.cpp falling/falling_game.h
        falling/falling_keymap.cpp falling/falling_keymap.h
        falling/falling_progress_calculator.cpp falling/falling_progress_calculator.h
        falling/falling_session.cpp falling/falling_session.h
        falling/game_loop.cpp falling/game_loop.h
        falling/personal_best_comparison.cpp falling/personal_best_comparison.h
        falling/handling_settings.cpp falling/handling_settings.h
        falling/mode_cards.cpp falling/mode_cards.h
        falling/game_mode_controller.cpp falling/game_mode_controller.h
        falling/mode_text.cpp falling/mode_text.h
        falling/piece_hint_presenter.cpp falling/piece_hint_presenter.h
        falling/replay_viewer.cpp falling/replay_viewer.h
        falling/result_text.cpp falling/result_text.h
        falling/past_games_browser.cpp falling/past_games_browser.h
        falling/scoreboard.cpp falling/scoreboard.h
        falling/stack_editor.cpp falling/stack_editor.h
        falling/well_model.cpp falling/well_model.h
        falling/falling_commands.cpp
        gomoku/best_moves_search.cpp gomoku/best_moves_search.h
        gomoku/game_list_model.cpp gomoku/game_list_model.h
        gomoku/review_screen_controller.cpp gomoku/review_screen_controller.h
        gomoku/gomoku_commands.cpp gomoku/gomoku_commands.h
        gomoku/gomoku_game.cpp gomoku/gomoku_game.h
        gomoku/gomoku_progress_calculator.cpp gomoku/gomoku_progress_calculator.h
        gomoku/match_settings.cpp gomoku/match_settings.h
        gomoku/match_text.cpp gomoku/match_text.h
        gomoku/move_review_model.cpp gomoku/move_review_model.h
        gomoku/opponent_levels.h
        gomoku/point_hint_presenter.cpp gomoku/point_hint_presenter.h
        gomoku/point_model.cpp gomoku/point_model.h
        gomoku/position_editor.cpp gomoku/position_editor.h
        gomoku/puzzle_list_model.cpp gomoku/puzzle_list_model.h
        gomoku/record_exporter.cpp gomoku/record_exporter.h
        gomoku/game_with_players.h
        inarow/computer_player.cpp inarow/computer_player.h
        inarow/match_session.cpp inarow/match_session.h
        inarow/match_status.cpp inarow/match_status.h
        tictactoe/cell_hint_presenter.cpp tictactoe/cell_hint_presenter.h
        tictactoe/cell_model.cpp tictactoe/cell_model.h
        tictactoe/tictactoe_game.cpp tictactoe/tictactoe_game.h
        tictactoe/tictactoe_progress_calculator.cpp tictactoe/tictactoe_progress_calculator.h
        games.cpp games.h
)
# The generated type registration includes headers by their bare names.
target_include_directories(baibian_model PRIVATE
    core core/home core/players chips chips/editor chips/levels chips/worksheet
    falling gomoku inarow sliding tictactoe)
target_link_libraries(baibian_model PUBLIC baibian_paint Qt6::Qml)
baibian_include_moc_output(baibian_model)
baibian_group_by_folder(baibian_model chips)
baibian_optimize_lightly(baibian_model)
