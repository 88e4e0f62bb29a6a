pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The title, modes, high scores and buttons of Falling Blocks, in a column beside the tall well.
ColumnLayout {
    id: panel

    required property FallingGame game

    // The buttons of a row share its width equally.
    component EqualButton: CommandButton {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }

    component Tool: EqualButton {
        implicitHeight: Theme.mediumControl
        compact: true
    }

    component ButtonRow: RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap
    }

    spacing: Theme.gap

    PuzzleTitle {
        Layout.fillHeight: false
        Layout.leftMargin: Theme.tinyGap
        Layout.bottomMargin: Theme.tinyGap / 2
        game: panel.game
    }

    GridLayout {
        Layout.fillHeight: false
        columns: 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: panel.game.modeTitles

            PushButton {
                required property string modelData
                required property int index

                objectName: "mode" + index
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                implicitHeight: Theme.smallControl
                text: modelData
                chosen: panel.game.mode === index
                onClicked: panel.game.mode = index
            }
        }
    }

    // A notice takes the place of the high scores, so that it covers neither the well nor a button.
    Item {
        id: middle

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.topMargin: panel.height > 600 ? Theme.sectionGap - Theme.gap : Theme.tinyGap

        StatTable {
            readonly property HighScores scores: panel.game.highScores
            readonly property real room: middle.height - 3 * Theme.gap

            objectName: "highScores"
            anchors.horizontalCenter: parent.horizontalCenter
            width: parent.width - Theme.gap
            visible: !notice.active
            title: panel.game.scoreboard.isRace ? qsTr("Best times") : qsTr("High scores")
            rowHeight: Math.max(Theme.bodyFont + Theme.tinyGap, Math.min(Theme.smallControl - 2, Math.floor(room / 6)))
            rows: Array.from(scores.best).slice(0, Math.max(0, Math.floor(room / rowHeight) - scores.assisted.length)).concat(scores.assisted)
            marked: scores.rank - 1
        }

        NoticeArea {
            id: notice

            width: parent.width
            maxHeight: middle.height
            notices: panel.game.notices
        }
    }

    ButtonRow {
        EqualButton {
            command: panel.game.command("newPuzzle")
        }

        CommandButton {
            command: panel.game.command("pause")
            compact: true
        }
    }

    ButtonRow {
        Repeater {
            model: ["undo", "redo", "restart", "setup"]

            Tool {
                required property string modelData

                command: panel.game.command(modelData)
            }
        }
    }

    CommandSwitch {
        implicitHeight: Theme.tinyControl + Theme.tinyGap
        command: panel.game.command("coach")
    }

    ButtonRow {
        EqualButton {
            command: panel.game.command("hint")
        }

        EqualButton {
            command: panel.game.command("showAnswer")
            primary: panel.game.loop.watching
        }
    }
}
