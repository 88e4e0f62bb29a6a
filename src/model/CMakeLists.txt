qt_add_library(baibian_model STATIC)
qt_add_qml_module(baibian_model
    URI Baibian.Model
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES
        core/adviser.h
        core/game.cpp core/game.h
        core/game_session.h
        core/game_with_setup.cpp core/game_with_setup.h
        core/narrator.cpp core/narrator.h
        core/notices.cpp core/notices.h
        core/play_clock.cpp core/play_clock.h
        core/playback.cpp core/playback.h
        core/replay.h
        core/role_table.cpp core/role_table.h
        core/save_shelf.cpp core/save_shelf.h
        core/session.cpp core/session.h
        core/settings.cpp core/settings.h
        core/shell.cpp core/shell.h
        core/theme.cpp core/theme.h
        chips/board_model.cpp chips/board_model.h
        chips/chip_names.cpp chips/chip_names.h
        chips/chips_game.cpp chips/chips_game.h
        chips/chips_session.h
        chips/exporter.cpp chips/exporter.h
        chips/finds.cpp chips/finds.h
        chips/gallery.cpp chips/gallery.h
        chips/guide.cpp chips/guide.h
        chips/hand.cpp chips/hand.h
        chips/inbox.cpp chips/inbox.h
        chips/library.cpp chips/library.h
        chips/pack_export.cpp chips/pack_export.h
        chips/pack_import.cpp chips/pack_import.h
        chips/playable_pack.cpp chips/playable_pack.h
        chips/supply.cpp chips/supply.h
        chips/table_model.cpp chips/table_model.h
        chips/timed_search.cpp chips/timed_search.h
        chips/editor/chip_box.cpp chips/editor/chip_box.h
        chips/editor/easel.cpp chips/editor/easel.h
        chips/editor/editor.cpp chips/editor/editor.h
        chips/editor/inspector.cpp chips/editor/inspector.h
        chips/editor/workbook.cpp chips/editor/workbook.h
        falling/falling_game.cpp falling/falling_game.h
        falling/falling_session.cpp falling/falling_session.h
        falling/feel.cpp falling/feel.h
        falling/figure.cpp falling/figure.h
        falling/guide.cpp falling/guide.h
        falling/high_scores.cpp falling/high_scores.h
        falling/keymap.cpp falling/keymap.h
        falling/runner.cpp falling/runner.h
        falling/scoreboard.cpp falling/scoreboard.h
        falling/well_model.cpp falling/well_model.h
        sliding/album.cpp sliding/album.h
        sliding/cropper.cpp sliding/cropper.h
        sliding/dealer.cpp sliding/dealer.h
        sliding/faces.cpp sliding/faces.h
        sliding/guide.cpp sliding/guide.h
        sliding/mover.cpp sliding/mover.h
        sliding/sliding_game.cpp sliding/sliding_game.h
        sliding/sliding_session.h
        sliding/standings.cpp sliding/standings.h
        sliding/tile_model.cpp sliding/tile_model.h
        tictactoe/cell_model.cpp tictactoe/cell_model.h
        tictactoe/guide.cpp tictactoe/guide.h
        tictactoe/match_session.cpp tictactoe/match_session.h
        tictactoe/rival.cpp tictactoe/rival.h
        tictactoe/standing.cpp tictactoe/standing.h
        tictactoe/tictactoe_game.cpp tictactoe/tictactoe_game.h
        games.cpp games.h
)
# The generated type registration includes headers by their bare names.
target_include_directories(baibian_model PRIVATE core chips chips/editor falling sliding tictactoe)
target_link_libraries(baibian_model PUBLIC baibian_paint Qt6::Qml)
baibian_optimize_lightly(baibian_model)
