pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The main screen of Chips.
FocusScope {
    id: page

    required property ChipsGame game
    readonly property bool solved: game.session.phase === Session.Finished

    focus: true

    GameFrame {
        width: page.width
        height: page.height
        game: page.game
        showsClock: page.game.player.showsClock || page.game.race.isOnBoard
        showsStats: !page.game.freeTable.isOnBoard
        hasSetup: page.game.editor.mode !== LevelEditor.Trying
        ownStat: page.game.race.isOnBoard ? [qsTr("To beat"), page.game.race.timeToBeat || "–"] : []
        emphasizesInstructions: page.game.instruction !== "" && page.game.hintStep === 0 && (!table.keysInUse || page.game.input.selected < 0)
        instructions: {
            if (page.game.hints.hasWrongPlaces)
                return qsTr("Point at another place to see what it would spoil · press Hint again for more");
            if (page.game.hintStep > 0)
                return qsTr("Press Hint again for more");
            if (emphasizesInstructions)
                return page.game.instruction;
            if (page.game.board.turnDegrees < 45)
                return qsTr("Drag a chip · right-click turns it by %1°, and with Ctrl by 45° · double-click flips it").arg(page.game.board.turnDegrees);
            if (table.keysInUse)
                return qsTr("Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips");
            return qsTr("Drag a chip · right-click turns it · double-click flips it");
        }

        headerExtras: [
            Avatar {
                anchors.verticalCenter: parent.verticalCenter
                visible: page.game.race.isOnBoard
                avatar: visible ? page.game.race.avatars[page.game.race.turn] : ""
            },
            BeforeAndAfterPicture {
                anchors.verticalCenter: parent.verticalCenter
                visible: page.game.isForBeginners
                puzzle: visible ? page.game.board.puzzle : false
            },
            Row {
                anchors.verticalCenter: parent.verticalCenter
                visible: page.game.board.isTangram && !page.game.freeTable.isOnBoard
                spacing: Theme.tinyGap

                Repeater {
                    model: page.game.board.isTangram ? ["coloured", "lines", "silhouette"] : []

                    CommandButton {
                        required property string modelData

                        implicitHeight: Theme.smallControl
                        command: page.game.command(modelData)
                        compact: true
                        chosen: command.checked
                    }
                }
            },
            ChoiceRow {
                objectName: "tableSet"
                anchors.verticalCenter: parent.verticalCenter
                width: names.length * (page.width < 900 ? 96 : 120)
                visible: page.game.freeTable.isOnBoard
                names: visible ? page.game.freeTable.setNames : []
                current: page.game.freeTable.set
                onPicked: index => page.game.freeTable.set = index
            }
        ]

        ownButtons: CommandButton {
            command: page.game.command("savePicture")
        }

        ChipTable {
            id: table

            anchors.fill: parent
            focus: true
            game: page.game
            // The clock stops while the window is inactive, so a racer must not see the roll then.
            opacity: page.game.race.isOnBoard && !page.game.session.isInView ? 0 : 1
            roomBeside: page.solved ? 210 : 0
            ringOverhang: Theme.tinyControl
        }

        // In a solved level all chips are on the board, so the room beside it is free for the result.
        Conditional {
            active: page.solved

            ResultCard {
                readonly property real room: table.width - table.origin.x - page.game.board.rim.right * table.cell

                anchors.verticalCenter: table.verticalCenter
                anchors.right: table.right
                anchors.rightMargin: Math.round(Math.max(room - width - 3 * Theme.largeGap, (room - width) / 2, Theme.gap))
                width: Math.round(Math.max(170, Math.min(240, room - 5 * Theme.gap)))
                remark: `${page.game.styleModel.recordedStyleText}\n${page.game.foundSolutions.remark}`.trim()
                game: page.game
                pictureHeight: pager.count > 1 ? Math.min(140, table.height - 290) : 0
                picture: SolutionPager {
                    id: pager

                    anchors.fill: parent
                    anchors.leftMargin: Theme.tinyGap
                    anchors.rightMargin: Theme.tinyGap
                    puzzle: page.game.board.puzzle
                    solutions: page.game.foundSolutions.solutions
                }
            }
        }
    }

    // A new level gives the keyboard focus back to the chips, even if a button had it.
    Connections {
        function onHappened(event: gameEvent): void {
            if (event.beginsAttempt)
                table.focus = true;
        }

        target: page.game
    }
}
