pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The main screen of Sliding: the board, with the records on its left and the goal on its right.
FocusScope {
    id: page

    required property SlidingGame game
    readonly property bool solved: game.session.phase === Session.Finished
    readonly property bool isLesson: game.boardChooser.isInLesson
    readonly property bool showsRecords: game.player.showsClock && !isLesson
    readonly property real sideWidth: Math.round(Math.max(148, Math.min(230, width * 0.18)))

    focus: true

    GameFrame {
        id: frame

        width: page.width
        height: page.height
        game: page.game
        instructions: page.game.movesOnHover ? qsTr("Move the pointer over a tile in line with the blank") : qsTr("Click or drag a tile in line with the blank · or use the arrow keys")
        shortSetupText: qsTr("Picture")
        showsStats: !page.isLesson
        ownStat: page.showsRecords ? ["TPS", page.game.records.tps] : []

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

        Column {
            id: records

            anchors.right: board.left
            anchors.rightMargin: frame.distanceFromBoard(board.x, width)
            anchors.verticalCenter: parent.verticalCenter
            width: page.sideWidth
            spacing: keys.height < 440 ? Theme.tinyGap : Theme.gap

            readonly property real rowHeight: keys.height < 440 ? Theme.tinyControl - Theme.tinyGap : Theme.smallControl

            component SideButton: Conditional {
                id: side

                required property Command command
                property string text: command.label

                active: command.visible

                Component {
                    CommandButton {
                        width: records.width
                        implicitHeight: keys.height < 440 ? Theme.smallControl : Theme.mediumControl
                        command: side.command
                        text: side.text
                        showsIconWithText: true
                    }
                }
            }

            StatTable {
                width: records.width
                visible: page.showsRecords
                title: qsTr("Records · %1").arg(page.game.category)
                rowHeight: records.rowHeight
                rows: page.game.records.rows
            }
            AverageTable {
                width: records.width
                visible: page.showsRecords && keys.height > 300
                rowHeight: records.rowHeight
                rows: page.game.records.averages
            }
            SideButton {
                command: page.game.command("solves")
                active: page.showsRecords
            }
            SideButton {
                command: page.game.command("lessons")
                active: !page.game.command("nextBoard").visible && !replay.active
            }
            SideButton {
                id: replay

                command: page.game.command("replay")
                text: qsTr("Replay")
                active: page.showsRecords && command.enabled && !page.game.command("nextBoard").visible
            }
            SideButton {
                command: page.game.command("leaveLessons")
            }
            SideButton {
                command: page.game.command("nextBoard")
            }
        }

        ChoiceRow {
            id: helpKind

            objectName: "helpKind"
            anchors.left: goal.left
            anchors.bottom: goal.top
            anchors.bottomMargin: Theme.mediumGap
            width: page.sideWidth
            visible: !page.solved && !page.isLesson
            names: [qsTr("Teach me"), qsTr("Shortest")]
            current: page.game.guide.preferred ? 0 : 1
            onPicked: index => page.game.command(index === 0 ? "teach" : "shortest").trigger()
        }

        GoalPanel {
            id: goal

            anchors.left: board.right
            anchors.leftMargin: records.anchors.rightMargin
            anchors.top: parent.top
            anchors.topMargin: Math.max(Theme.gap, Math.round((keys.height - width - 170) / 2)) + helpKind.height + Theme.mediumGap
            width: page.sideWidth
            visible: !page.solved
            game: page.game
        }

        Conditional {
            active: page.solved

            ResultCard {
                anchors.horizontalCenter: goal.horizontalCenter
                anchors.verticalCenter: board.verticalCenter
                width: page.sideWidth + (page.width < 900 ? Theme.gap : 2 * Theme.gap)
                game: page.game
                remark: page.game.records.resultRemark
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
