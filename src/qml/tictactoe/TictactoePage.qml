pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

FocusScope {
    id: page

    required property TictactoeGame game

    focus: true

    GameFrame {
        id: frame

        readonly property real sideWidth: Math.round(Math.max(108, Math.min(176, width * 0.15)))
        readonly property real sideInset: insetBeside(marks.x, sideWidth)

        anchors.fill: parent
        visible: !page.game.setupShown
        focus: visible
        game: page.game
        instructions: qsTr("Get %1 or more in a row · click a cell, or use the arrow keys and Space").arg(page.game.inARow)
        newPuzzleIcon: "plus"
        ownStat: [qsTr("Draws"), String(page.game.status.tally[2])]
        setupText: qsTr("Board and players")
        setupWord: qsTr("Players")
        setupIcon: "players"
        onSetupClicked: page.game.setupShown = true

        Item {
            id: stage

            anchors.fill: parent

            Repeater {
                model: 2

                PlayerCard {
                    required property int index

                    x: index === 0 ? frame.sideInset : stage.width - frame.sideInset - width
                    y: Math.round((stage.height - height) / 2)
                    width: frame.sideWidth
                    status: page.game.status
                    side: index
                }
            }
            MarkBoard {
                id: marks

                x: Math.round((stage.width - width) / 2)
                y: Math.round((stage.height - height) / 2)
                room: Qt.size(stage.width - 2 * (frame.sideWidth + 2 * frame.margin), stage.height - 20)
                focus: true
                game: page.game
            }
            Conditional {
                active: marks.over

                GameOverOverlay {
                    width: stage.width
                    height: stage.height
                    game: page.game
                    board: marks
                }
            }
        }
    }
    LazyScreen {
        active: page.game.setupShown
        file: Qt.resolvedUrl("PlayersScreen.qml")
        initialProperties: ({
            "game": page.game
        })
    }
    // The keys go back to the board, even if a button had them last.
    Connections {
        function onRestarted(): void {
            marks.focus = true;
        }

        target: page.game.session
    }
}
