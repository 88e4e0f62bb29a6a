import QtQuick
import Baibian.Model
import Baibian.View

// The row of buttons under every game. A game's own buttons come first.
Item {
    id: controls

    required property Game game
    default property alias ownButtons: own.data
    // How wide the game's own buttons are with their texts.
    property real ownWidth: 0
    property string newPuzzleIcon: "next"

    readonly property Session session: game.session
    readonly property bool finished: session.phase === Session.Ready || session.phase === Session.Finished || session.phase === Session.Answered
    readonly property real spare: width - 96 - ownWidth - next.fullWidth - coach.width - hint.fullWidth - answer.fullWidth
    // Undo, Redo and Restart shrink to icons first, and the others only if that isn't enough.
    readonly property bool tight: spare < undo.fullWidth + redo.fullWidth + restart.fullWidth
    readonly property bool compact: spare < 3 * 44
    readonly property real gap: width < 680 ? 5 : 8

    implicitHeight: 44

    Row {
        spacing: controls.gap

        Row {
            id: own

            spacing: controls.gap
        }
        PushButton {
            id: next

            objectName: "newPuzzle"
            text: controls.game.newPuzzleText
            iconName: controls.newPuzzleIcon
            compact: controls.compact
            primary: controls.finished
            onClicked: controls.game.newPuzzle()
        }
        Item {
            width: controls.tight ? 2 : 12
            height: 1
        }
        PushButton {
            id: undo

            objectName: "undo"
            text: qsTr("Undo")
            iconName: "undo"
            compact: controls.tight
            enabled: controls.session.canUndo
            onClicked: controls.session.undo()
        }
        PushButton {
            id: redo

            objectName: "redo"
            text: qsTr("Redo")
            iconName: "redo"
            compact: controls.tight
            enabled: controls.session.canRedo
            onClicked: controls.session.redo()
        }
        PushButton {
            id: restart

            objectName: "restart"
            text: qsTr("Restart")
            iconName: "restart"
            compact: controls.tight
            enabled: controls.session.canRestart
            onClicked: controls.session.restart()
        }
    }

    Row {
        anchors.right: parent.right
        spacing: controls.gap

        Toggle {
            id: coach

            objectName: "coach"
            text: qsTr("Coach")
            on: controls.session.coaching
            onClicked: controls.session.coaching = !on
        }
        Item {
            width: controls.tight ? 2 : 12
            height: 1
        }
        PushButton {
            id: hint

            objectName: "hint"
            text: qsTr("Hint")
            enabled: controls.session.canAsk
            onClicked: controls.game.hint()
        }
        PushButton {
            id: answer

            objectName: "showAnswer"
            text: qsTr("Show answer")
            primary: !controls.finished
            enabled: controls.session.canAsk
            onClicked: controls.game.showAnswer()
        }
    }
}
