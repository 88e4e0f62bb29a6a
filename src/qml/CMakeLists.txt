qt_add_library(baibian_qml STATIC)
# The QML is layout and motion, so bytecode is fast enough, and builds much sooner than C++.
set_target_properties(baibian_qml PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(baibian_qml
    URI Baibian.View
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick Baibian.Model
    SOURCES
        core/single_shot_timer.cpp core/single_shot_timer.h
        core/icon_item.cpp core/icon_item.h
        core/shadow_item.cpp core/shadow_item.h
        chips/board_picture_item.cpp chips/board_picture_item.h
        chips/chip_item.cpp chips/chip_item.h
        falling/blocks_item.cpp falling/blocks_item.h
        sliding/picture_item.cpp sliding/picture_item.h
        tictactoe/stroke_item.cpp tictactoe/stroke_item.h
    QML_FILES
        core/ScreenReaderText.qml
        core/ArrowFocus.qml
        core/Badge.qml
        core/BoardRim.qml
        core/Card.qml
        core/WinConfetti.qml
        core/CentredLabel.qml
        core/ChoiceCard.qml
        core/Confetti.qml
        core/CommandBar.qml
        core/EaseAnimation.qml
        core/StatTable.qml
        core/FocusRing.qml
        core/GameFrame.qml
        core/GameHeader.qml
        core/PuzzleTitle.qml
        core/HelpPage.qml
        core/HelpSheet.qml
        core/HelpTopic.qml
        core/KeyTable.qml
        core/Label.qml
        core/LazyScreen.qml
        core/Main.qml
        core/GameMessage.qml
        core/NoticeCard.qml
        core/OutcomeCard.qml
        core/StatusPill.qml
        core/PlaybackBar.qml
        core/PushButton.qml
        core/ResultCard.qml
        core/ScrollPane.qml
        core/ThinScrollBar.qml
        core/ModalSheet.qml
        core/ScreenFrame.qml
        core/Sidebar.qml
        core/StatLabel.qml
        core/Stepper.qml
        core/TextBox.qml
        core/ButtonTip.qml
        core/ToggleSwitch.qml
        core/WheelScroll.qml
        core/Conditional.qml
        chips/BoardCell.qml
        chips/BoardView.qml
        chips/ChipView.qml
        chips/ChipsHelp.qml
        chips/ChipsPage.qml
        chips/LevelsScreen.qml
        chips/ChipGhost.qml
        chips/ChipHandles.qml
        chips/LevelCard.qml
        chips/PackTab.qml
        chips/ShareRow.qml
        chips/ShareSheet.qml
        chips/TableKeys.qml
        chips/TablePointer.qml
        chips/ChipTable.qml
        chips/editor/DraftCard.qml
        chips/editor/DraftList.qml
        chips/editor/GridEditView.qml
        chips/editor/EditorTools.qml
        chips/editor/EditorScreen.qml
        falling/FallingHelp.qml
        falling/FallingPage.qml
        falling/FallingPanel.qml
        falling/ClearBanner.qml
        falling/ControlsScreen.qml
        falling/PieceTray.qml
        falling/Playfield.qml
        falling/StartCard.qml
        falling/StartLevel.qml
        falling/SummaryCard.qml
        falling/WellView.qml
        sliding/CropScreen.qml
        sliding/GoalPanel.qml
        sliding/SetupScreen.qml
        sliding/SlidingBoard.qml
        sliding/SlidingHelp.qml
        sliding/SlidingKeys.qml
        sliding/SlidingPage.qml
        sliding/TilePointer.qml
        sliding/TileView.qml
        tictactoe/CellView.qml
        tictactoe/GameOverOverlay.qml
        tictactoe/MarkView.qml
        tictactoe/MarkBoard.qml
        tictactoe/PlayersScreen.qml
        tictactoe/PresetCard.qml
        tictactoe/PlayerCard.qml
        tictactoe/TictactoeHelp.qml
        tictactoe/TictactoePage.qml
)
# The generated type registration includes headers by their bare names.
target_include_directories(baibian_qml PRIVATE core chips falling sliding tictactoe)
target_link_libraries(baibian_qml PUBLIC baibian_model Qt6::Quick)
baibian_optimize_lightly(baibian_qml)
