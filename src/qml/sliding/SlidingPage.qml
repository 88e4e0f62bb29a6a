pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The main screen of Sliding: the board, with the records on its left and the goal on its right.
FocusScope {
    id: page

    required property SlidingGame game
    readonly property bool solved: game.session.phase === Session.Finished
    readonly property real sideWidth: Math.round(Math.max(148, Math.min(230, width * 0.18)))

    focus: true

    GameFrame {
        id: frame

        anchors.fill: parent
        game: page.game
        instructions: page.game.movesOnHover ? qsTr("Move the pointer over a tile in line with the blank") : qsTr("Click or drag a tile in line with the blank · or use the arrow keys")
        shortSetupText: qsTr("Picture")

        ownButtons: CommandButton {
            command: page.game.command("pause")
            compact: true
        }

        SlidingKeys {
            id: keys

            anchors.fill: parent
            focus: true
            game: page.game
        }

        SlidingBoard {
            id: board

            anchors.centerIn: parent
            room: Qt.size(keys.width - 2 * page.sideWidth - 4 * (frame.margin - 2), keys.height - 2 * (Theme.gap + 2))
            game: page.game
            peeking: keys.peeking || goal.held
            onTouched: keys.forceActiveFocus()

            FocusRing {
                innerRadius: board.rimWidth + 10
                visible: Theme.showsFocus && keys.activeFocus
            }
        }

        ColumnLayout {
            id: records

            anchors.right: board.left
            anchors.rightMargin: frame.distanceFromBoard(board.x, width)
            anchors.verticalCenter: parent.verticalCenter
            width: page.sideWidth
            spacing: Theme.mediumGap

            StatTable {
                Layout.fillWidth: true
                visible: page.game.player.showsClock
                title: qsTr("Records · %1").arg(page.game.category)
                rows: page.game.records.rows
            }

            CommandButton {
                Layout.fillWidth: true
                command: page.game.command("nextBoard")
            }
        }

        GoalPanel {
            id: goal

            anchors.left: board.right
            anchors.leftMargin: records.anchors.rightMargin
            anchors.top: parent.top
            anchors.topMargin: Math.max(Theme.gap, Math.round((keys.height - width - 120) / 2))
            width: page.sideWidth
            visible: !page.solved
            game: page.game
        }

        Conditional {
            active: page.solved

            ResultCard {
                anchors.horizontalCenter: goal.horizontalCenter
                anchors.verticalCenter: board.verticalCenter
                width: page.sideWidth + 2 * Theme.gap
                game: page.game
                remark: page.game.records.shortestRemark
            }
        }
    }

    // A new board gives the keyboard focus back to the tiles, even if a button had it.
    Connections {
        function onHappened(event: gameEvent): void {
            if (event.beginsAttempt)
                keys.focus = true;
        }

        target: page.game
    }
}
