qt_add_library(baibian_qml STATIC)
# The QML is layout and motion, so bytecode is fast enough, and builds much sooner than C++.
set_target_properties(baibian_qml PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(baibian_qml
    URI Baibian.View
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick Baibian.Model
    SOURCES
        core/dot_indicator_item.cpp core/dot_indicator_item.h
        core/icon_item.cpp core/icon_item.h
        core/painted_item.cpp core/painted_item.h
        core/result_chart_item.cpp core/result_chart_item.h
        core/shadow_item.cpp core/shadow_item.h
        core/single_shot_timer.cpp core/single_shot_timer.h
        core/theme.cpp core/theme.h
        core/tip_placer.cpp core/tip_placer.h
        chips/area_mark_item.cpp chips/area_mark_item.h
        chips/board_layer_item.cpp chips/board_layer_item.h
        chips/board_picture_item.cpp chips/board_picture_item.h
        chips/chip_item.cpp chips/chip_item.h
        chips/level_cell_item.cpp chips/level_cell_item.h
        chips/worksheet_page_item.cpp chips/worksheet_page_item.h
        sliding/picture_item.cpp sliding/picture_item.h
        falling/blocks_item.cpp falling/blocks_item.h
        falling/empty_well_item.cpp falling/empty_well_item.h
        gomoku/chance_graph_item.cpp gomoku/chance_graph_item.h
        gomoku/diagram_items.cpp gomoku/diagram_items.h
        tictactoe/stroke_item.cpp tictactoe/stroke_item.h
    QML_FILES
        core/ArrowFocus.qml
        core/Badge.qml
        core/BoardRim.qml
        core/ButtonTip.qml
        core/Card.qml
        core/CardLabel.qml
        core/ChoiceCard.qml
        core/ChoiceRow.qml
        core/CommandBar.qml
        core/CommandButton.qml
        core/CommandSwitch.qml
        core/Conditional.qml
        core/Confetti.qml
        core/DoneButton.qml
        core/EaseAnimation.qml
        core/FieldCaption.qml
        core/FocusRing.qml
        core/GameFrame.qml
        core/GameHeader.qml
        core/GameMessage.qml
        core/HelpPage.qml
        core/HelpSheet.qml
        core/HelpTopic.qml
        core/KeyBindingTable.qml
        core/KeyTable.qml
        core/Label.qml
        core/Main.qml
        core/MessageCard.qml
        core/ModalSheet.qml
        core/Note.qml
        core/NoticeArea.qml
        core/NoticeCard.qml
        core/OpeningDelay.qml
        core/OutcomeCard.qml
        core/PlaybackBar.qml
        core/ProgressLine.qml
        core/PushButton.qml
        core/PuzzleTitle.qml
        core/ReplayBar.qml
        core/ResultCard.qml
        core/ResultList.qml
        core/ResultChartAndList.qml
        core/ScreenFrame.qml
        core/ScreenLoader.qml
        core/ScreenReaderText.qml
        core/ScrollPane.qml
        core/SectionTitle.qml
        core/Sidebar.qml
        core/SidebarEntry.qml
        core/StatLabel.qml
        core/StatTable.qml
        core/StatusPill.qml
        core/Stepper.qml
        core/TextBox.qml
        core/ThinScrollBar.qml
        core/ToggleSwitch.qml
        core/ToolIconButton.qml
        core/IntegerSlider.qml
        core/VolumeSlider.qml
        core/WheelScroll.qml
        core/WinConfetti.qml
        core/home/BadgeTile.qml
        core/home/HomeCard.qml
        core/home/HomeScreen.qml
        core/home/PackTile.qml
        core/home/PersonalBestTile.qml
        core/home/ProgressCard.qml
        core/home/ProgressScreen.qml
        core/players/Avatar.qml
        core/players/AvatarButton.qml
        core/players/ExperienceChoice.qml
        core/players/GrownUpPanel.qml
        core/players/PartnerPicker.qml
        core/players/PlayerEditorScreen.qml
        core/players/PlayerPicker.qml
        chips/BoardCell.qml
        chips/BoardView.qml
        chips/ChipGhost.qml
        chips/ChipHandles.qml
        chips/ChipHandleRing.qml
        chips/ChipTable.qml
        chips/ChipView.qml
        chips/ChipsHelp.qml
        chips/ChipsPage.qml
        chips/ChipsPreview.qml
        chips/DailyCard.qml
        chips/DieView.qml
        chips/BeforeAndAfterPicture.qml
        chips/HandDemo.qml
        chips/LevelRow.qml
        chips/RaceScreen.qml
        chips/RacerCard.qml
        chips/ReorderableLevelList.qml
        chips/ShareRow.qml
        chips/ShareSheet.qml
        chips/SolutionPager.qml
        chips/TableKeys.qml
        chips/TablePointer.qml
        chips/editor/ChipToggleGrid.qml
        chips/editor/DraftList.qml
        chips/editor/EditorScreen.qml
        chips/editor/EditorTools.qml
        chips/editor/GridEditView.qml
        chips/editor/LevelStatusBar.qml
        chips/editor/PackChooserSheet.qml
        chips/editor/TangramEditView.qml
        chips/levels/CalendarDay.qml
        chips/levels/DailyPanel.qml
        chips/levels/DicePanel.qml
        chips/levels/EndlessPanel.qml
        chips/levels/LevelCardOverlay.qml
        chips/levels/LevelPath.qml
        chips/levels/LevelsScreen.qml
        chips/levels/PackList.qml
        chips/levels/PackRow.qml
        chips/levels/LevelPathCell.qml
        chips/levels/LevelPathRoles.qml
        chips/levels/WorldHeader.qml
        chips/results/ClassResultCell.qml
        chips/results/ClassResultsScreen.qml
        chips/worksheet/WorksheetLevelPickerScreen.qml
        chips/worksheet/WorksheetLevelPanel.qml
        chips/worksheet/WorksheetOptionPanel.qml
        chips/worksheet/WorksheetPreview.qml
        chips/worksheet/WorksheetScreen.qml
        sliding/AverageTable.qml
        sliding/CropScreen.qml
        sliding/GoalPanel.qml
        sliding/TeachModeOverlay.qml
        sliding/KeysAndTimingScreen.qml
        sliding/LessonsScreen.qml
        sliding/SetupScreen.qml
        sliding/SlidingBoard.qml
        sliding/SlidingHelp.qml
        sliding/SlidingKeys.qml
        sliding/SlidingPage.qml
        sliding/SlidingPreview.qml
        sliding/SolveReplayScreen.qml
        sliding/SolvesScreen.qml
        sliding/TileMarks.qml
        sliding/TilePointer.qml
        sliding/TileView.qml
        sliding/LastTwoTilesDiagram.qml
        falling/WellThumbnail.qml
        falling/BlockPuzzlesScreen.qml
        falling/ClearBanner.qml
        falling/ControlsScreen.qml
        falling/FallingHelp.qml
        falling/FallingPage.qml
        falling/FallingPreview.qml
        falling/MatchPlayerInfo.qml
        falling/ModesScreen.qml
        falling/PastGamesScreen.qml
        falling/PieceTray.qml
        falling/PlayArea.qml
        falling/Playfield.qml
        falling/PuzzleAdvice.qml
        falling/ReplayScreen.qml
        falling/SplitTable.qml
        falling/StackEditorScreen.qml
        falling/StartCard.qml
        falling/StartOptionStepper.qml
        falling/SummaryCard.qml
        falling/VersusSetupScreen.qml
        falling/WellWithHoldAndNext.qml
        falling/WellView.qml
        gomoku/DiagramCard.qml
        gomoku/DiagramGrid.qml
        gomoku/GameListScreen.qml
        gomoku/GomokuHelp.qml
        gomoku/GomokuPage.qml
        gomoku/GomokuPreview.qml
        gomoku/MatchSettingsScreen.qml
        gomoku/MoveListEntry.qml
        gomoku/PositionEditorScreen.qml
        gomoku/PuzzlesScreen.qml
        gomoku/ReviewScreen.qml
        gomoku/StoneBoard.qml
        gomoku/StonePlayerCard.qml
        gomoku/LargeBoardScreenFrame.qml
        gomoku/PositionAssessmentCard.qml
        inarow/PlayerCard.qml
        tictactoe/CellView.qml
        tictactoe/GameOverOverlay.qml
        tictactoe/MarkBoard.qml
        tictactoe/MarkPlayerCard.qml
        tictactoe/MarkView.qml
        tictactoe/PlayersScreen.qml
        tictactoe/PresetCard.qml
        tictactoe/TictactoeHelp.qml
        tictactoe/TictactoePage.qml
        tictactoe/TictactoePreview.qml
)
# The generated type registration includes headers by their bare names.
target_include_directories(baibian_qml PRIVATE core chips falling gomoku inarow sliding tictactoe)
target_link_libraries(baibian_qml PUBLIC baibian_model Qt6::Quick)
baibian_include_moc_output(baibian_qml)
baibian_optimize_lightly(baibian_qml)
