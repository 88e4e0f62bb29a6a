pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The main screen of tic-tac-toe: the board, with a card for each player beside it.
FocusScope {
    id: page

    required property TictactoeGame game
    readonly property real sideWidth: Math.round(Math.max(108, Math.min(176, width * 0.15)))

    focus: true

    GameFrame {
        id: frame

        width: page.width
        height: page.height
        game: page.game
        instructions: qsTr("Get %1 or more in a row · click a cell, or use the arrow keys and Space").arg(page.game.inARow)
        ownStat: [qsTr("Draws"), String(page.game.status.tally[2])]
        shortSetupText: qsTr("Players")

        Item {
            id: stage

            anchors.fill: parent

            MarkPlayerCard {
                anchors.right: marks.left
                anchors.rightMargin: frame.distanceFromBoard(marks.x, width)
                anchors.verticalCenter: parent.verticalCenter
                width: page.sideWidth
                status: page.game.status
                side: 0
            }

            MarkPlayerCard {
                anchors.left: marks.right
                anchors.leftMargin: frame.distanceFromBoard(marks.x, width)
                anchors.verticalCenter: parent.verticalCenter
                width: page.sideWidth
                status: page.game.status
                side: 1
            }

            MarkBoard {
                id: marks

                anchors.centerIn: parent
                room: Qt.size(stage.width - 2 * (page.sideWidth + 2 * frame.margin), stage.height - 2 * (Theme.gap + 2))
                focus: true
                game: page.game
            }

            Conditional {
                active: marks.over

                GameOverOverlay {
                    anchors.fill: stage
                    game: page.game
                    board: marks
                }
            }
        }
    }

    // A new game gives the keyboard focus back to the board, even if a button had it.
    Connections {
        function onHappened(event: gameEvent): void {
            if (event.beginsAttempt)
                marks.focus = true;
        }

        target: page.game
    }
}
