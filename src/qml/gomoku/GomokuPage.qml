pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The main screen of gomoku: the board, with the players and the next steps beside it.
FocusScope {
    id: page

    required property GomokuGame game
    readonly property bool isPuzzle: game.puzzle >= 0
    readonly property real sideWidth: Math.round(Math.max(116, Math.min(176, width * 0.15)))

    component SideButton: CommandButton {
        width: page.sideWidth
        implicitHeight: Theme.mediumControl
        textSize: Theme.noteFont
    }

    focus: true

    GameFrame {
        id: frame

        width: page.width
        height: page.height
        game: page.game
        showsMessage: false
        hasConfettiBehindBoard: true
        instructions: page.game.foulTextAt(stones.aimedCell) || page.game.instruction
        emphasizesInstructions: page.isPuzzle || instructions !== page.game.instruction || page.game.command("takeBlack").visible
        ownStat: page.isPuzzle ? [] : [qsTr("Draws"), String(page.game.status.tally[2])]
        shortSetupText: page.isPuzzle ? qsTr("Game") : qsTr("Rules")


        Item {
            id: stage

            anchors.fill: parent

            StoneBoard {
                id: stones

                anchors.centerIn: parent
                width: Math.floor(Math.min(stage.width - 2 * (page.sideWidth + frame.margin + Theme.gap), stage.height - Theme.gap))
                focus: true
                points: page.game.points
                nextStone: page.game.nextStone
                onPicked: cell => page.game.place(cell)
            }
            Column {
                anchors.right: stones.left
                anchors.rightMargin: frame.distanceFromBoard(stones.x, width)
                anchors.verticalCenter: parent.verticalCenter
                width: page.sideWidth
                visible: !page.isPuzzle
                spacing: Theme.gap

                StonePlayerCard {
                    width: page.sideWidth
                    status: page.game.status
                    side: 0
                    isShort: stage.height < 420
                }
                StonePlayerCard {
                    width: page.sideWidth
                    status: page.game.status
                    side: 1
                    isShort: stage.height < 420
                }
            }
            Column {
                anchors.left: stones.right
                anchors.leftMargin: frame.distanceFromBoard(stones.x, width)
                anchors.verticalCenter: parent.verticalCenter
                width: page.sideWidth
                spacing: Theme.gap

                MessageCard {
                    width: page.sideWidth
                    game: page.game
                }
                Conditional {
                    active: page.game.result !== ""

                    OutcomeCard {
                        width: page.sideWidth
                        announcement: page.game.result

                        CardLabel {
                            objectName: "result"
                            text: page.game.result
                            font.pixelSize: page.sideWidth < 140 ? Theme.bodyFont : Theme.statFont
                            font.weight: Font.Bold
                        }
                    }
                }
                SideButton {
                    command: page.game.command("takeBlack")
                }
                SideButton {
                    command: page.game.command("takeWhite")
                }
                SideButton {
                    command: page.game.command("layTwoMore")
                }
                SideButton {
                    command: page.game.command("review")
                    visible: page.game.result !== ""
                    showsIconWithText: true
                }
                SideButton {
                    command: page.game.command("resign")
                    visible: command.visible && page.game.session.underWay && page.game.session.moves > 5
                    showsIconWithText: true
                }
                SideButton {
                    command: page.game.command("puzzles")
                    visible: page.isPuzzle || page.game.result !== "" || page.game.session.moves < 2
                }
                SideButton {
                    command: page.game.command("games")
                    visible: !page.isPuzzle && (page.game.result !== "" || page.game.session.moves < 2)
                    textSize: page.sideWidth < 140 ? Theme.tinyFont : Theme.noteFont
                }
            }
        }
    }

    // A new game gives the keyboard focus back to the board, even if a button had it.
    Connections {
        function onHappened(event: gameEvent): void {
            if (event.changesPosition)
                stones.focus = true;
        }

        target: page.game
    }
}
