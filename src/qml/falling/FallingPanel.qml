pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// What other games have above and below their board, in a column, to leave the height to the well.
Item {
    id: panel

    required property FallingGame game
    readonly property Session session: game.session
    readonly property GameLoop loop: game.loop
    readonly property real half: (width - 8) / 2

    PuzzleTitle {
        id: heading

        x: 4
        width: panel.width - x
        game: panel.game
    }
    Grid {
        id: modes

        y: heading.height + 10
        columns: 2
        spacing: 8

        Repeater {
            model: panel.game.modeTitles

            PushButton {
                required property string modelData
                required property int index

                objectName: "mode" + index
                width: panel.half
                implicitHeight: 36
                text: modelData
                chosen: panel.game.mode === index
                onClicked: panel.game.mode = index
            }
        }
    }
    StatTable {
        readonly property HighScores scores: panel.game.highScores
        readonly property real room: buttons.y - y - 8

        objectName: "highScores"
        x: 4
        y: modes.y + modes.height + (panel.height > 600 ? 28 : 12)
        width: panel.width - 8
        title: panel.game.scoreboard.isRace ? qsTr("Best times") : qsTr("High scores")
        rowHeight: Math.max(19, Math.min(34, Math.floor((room - 24) / 6)))
        rows: Array.from(scores.best).slice(0, Math.floor((room - 24) / rowHeight) - scores.assisted.length).concat(scores.assisted)
        marked: scores.rank - 1
    }

    Column {
        id: buttons

        anchors.bottom: parent.bottom
        spacing: 8

        Row {
            spacing: 8

            PushButton {
                objectName: "newPuzzle"
                width: panel.width - 52
                text: panel.game.newPuzzleText
                onClicked: panel.game.newPuzzle()
            }
            PushButton {
                objectName: "pause"
                text: panel.loop.live ? qsTr("Pause") : qsTr("Resume")
                iconName: panel.loop.live ? "pause" : "play"
                compact: true
                enabled: panel.session.underWay
                onClicked: panel.loop.togglePause()
            }
        }
        Row {
            spacing: 8

            component Tool: PushButton {
                width: (panel.width - 24) / 4
                implicitHeight: 40
                compact: true
            }

            Tool {
                objectName: "undo"
                text: qsTr("Undo")
                iconName: "undo"
                enabled: panel.session.canUndo
                onClicked: panel.session.undo()
            }
            Tool {
                text: qsTr("Redo")
                iconName: "redo"
                enabled: panel.session.canRedo
                onClicked: panel.session.redo()
            }
            Tool {
                objectName: "restart"
                text: qsTr("Replay the same pieces")
                iconName: "restart"
                enabled: panel.session.canRestart
                onClicked: panel.session.restart()
            }
            Tool {
                objectName: "setup"
                text: qsTr("Keys and feel")
                iconName: "keys"
                onClicked: panel.game.setupShown = true
            }
        }
        ToggleSwitch {
            objectName: "coach"
            implicitHeight: 32
            text: qsTr("Coach")
            on: panel.session.coaching
            onClicked: panel.session.coaching = !on
        }
        Row {
            spacing: 8

            PushButton {
                objectName: "hint"
                width: panel.half
                text: qsTr("Hint")
                enabled: panel.session.canAsk
                onClicked: panel.game.hint()
            }
            PushButton {
                objectName: "showAnswer"
                width: panel.half
                text: panel.loop.watching ? qsTr("Take over") : qsTr("Watch")
                primary: panel.loop.watching
                enabled: panel.session.canAsk
                onClicked: panel.game.showAnswer()
            }
        }
    }
}
