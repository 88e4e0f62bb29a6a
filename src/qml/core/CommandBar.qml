import QtQuick
import Baibian.Model
import Baibian.View

// The row of buttons under every game. Its texts give way to icons as room runs out.
Item {
    id: controls

    required property Game game
    default property alias ownButtons: own.data
    // The button for the game's levels or settings. It has none if the text is empty.
    property string setupText
    property string setupWord: setupText
    property string setupIcon
    property string newPuzzleIcon: "next"

    readonly property Session session: game.session
    readonly property bool finished: session.phase === Session.Ready || session.phase === Session.Finished || session.phase === Session.Answered
    readonly property real spare: width - 96 - own.width - wholeText.width - 40 - next.fullWidth - coach.width - hint.fullWidth - answer.fullWidth
    // Undo, Redo and Restart shrink to icons first, and the others only if that isn't enough.
    readonly property bool tight: spare < undo.fullWidth + redo.fullWidth + restart.fullWidth
    readonly property bool compact: spare < 3 * 44
    readonly property real gap: width < 680 ? 5 : 8

    signal setupClicked

    implicitHeight: 44

    TextMetrics {
        id: wholeText

        text: controls.setupText
        font.pixelSize: 15
        font.weight: Font.DemiBold
    }

    Row {
        spacing: controls.gap

        // It is the way to most of what a game has, so it keeps a word for as long as it can.
        PushButton {
            objectName: "setup"
            visible: controls.setupText !== ""
            width: compact ? height : controls.compact ? fullWidth - 16 : fullWidth
            text: controls.compact ? controls.setupWord : controls.setupText
            tip: text === controls.setupText ? "" : controls.setupText
            iconName: controls.setupIcon
            compact: controls.compact && fullWidth - 16 > asking.x - own.width - 4 * 44 - 7 * controls.gap
            onClicked: controls.setupClicked()
        }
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
        id: asking

        anchors.right: parent.right
        spacing: controls.gap

        ToggleSwitch {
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
