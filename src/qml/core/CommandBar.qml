import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The row of buttons under a board. Their labels turn into icons as `room` gets narrower.
Item {
    id: bar

    required property Game game
    required property real room
    default property alias ownButtons: own.data
    property bool hasSetup: true
    // A game whose board shows a button in the accent colour turns this off.
    property bool hasAccent: true
    // The button for the game's levels or settings shows this word when its label does not fit.
    property string shortSetupText: setup.command.label
    readonly property Session session: game.session
    readonly property bool finished: session.phase === Session.Ready || session.phase === Session.Finished || session.phase === Session.Answered
    readonly property real helpWidth: (hint.command.visible ? coach.implicitWidth + hint.fullWidth : 0) + (answer.command.visible ? answer.fullWidth : 0)
    readonly property real spare: room - 17 * Theme.gap - own.width - setupMetrics.width - next.fullWidth - helpWidth
    // Undo, Redo and Restart become icons first, and the others only if that is not enough.
    readonly property bool tight: spare < undo.fullWidth + redo.fullWidth + restart.fullWidth
    readonly property bool compact: spare < 3 * Theme.control
    readonly property real spacing: room < 680 ? Theme.smallGap - 1 : Theme.gap
    readonly property real groupGap: 2 * spacing + (tight ? 0 : Theme.mediumGap)

    Layout.fillWidth: true
    implicitHeight: Theme.control

    TextMetrics {
        id: setupMetrics

        text: setup.command.label
        font.pixelSize: Theme.bodyFont
        font.weight: Font.DemiBold
    }

    Row {
        id: puzzleButtons

        spacing: bar.spacing

        // This button leads to most of what a game offers, so it keeps a word for as long as it can.
        CommandButton {
            id: setup

            readonly property real shortWidth: fullWidth - Theme.largeGap

            width: compact ? Theme.control : bar.compact ? shortWidth : fullWidth
            command: bar.game.command("setup")
            visible: bar.hasSetup
            text: bar.compact ? bar.shortSetupText : command.label
            tip: text === command.label ? "" : command.label
            compact: bar.compact && shortWidth > bar.room - bar.helpWidth - own.width - 4 * Theme.control - 9 * bar.spacing
        }

        Row {
            id: own

            visible: children.length > 0
            spacing: bar.spacing
        }

        CommandButton {
            id: next

            command: bar.game.command("newPuzzle")
            compact: bar.compact
            primary: bar.hasAccent && bar.finished
        }
    }
    Row {
        anchors.left: puzzleButtons.right
        anchors.leftMargin: bar.groupGap
        spacing: bar.spacing

        CommandButton {
            id: undo

            command: bar.game.command("undo")
            compact: bar.tight
        }

        CommandButton {
            id: redo

            command: bar.game.command("redo")
            compact: bar.tight
        }

        CommandButton {
            id: restart

            command: bar.game.command("restart")
            compact: bar.tight
        }
    }
    CommandSwitch {
        id: coach

        anchors.right: helpButtons.left
        anchors.rightMargin: bar.groupGap
        anchors.verticalCenter: parent.verticalCenter
        command: bar.game.command("coach")
    }
    Row {
        id: helpButtons

        anchors.right: parent.right
        spacing: bar.spacing

        CommandButton {
            id: hint

            command: bar.game.command("hint")
            primary: bar.hasAccent && !bar.finished

            DotIndicator {
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                anchors.bottomMargin: Theme.tinyGap
                visible: filled > 0
                filled: bar.game.hintStep
                count: bar.game.hintStepCount
                size: 5
                color: hint.inkColor
            }
        }

        CommandButton {
            id: answer

            command: bar.game.command("showAnswer")
        }
    }
}
