import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The switches and buttons that are meant for a grown-up. They appear once a sum has been answered.
Rectangle {
    id: panel

    required property AppController app
    readonly property PlayerEditor editor: app.playerEditor
    property bool wasAnswerWrong: false

    function checkAnswer(): void {
        wasAnswerWrong = !editor.answerSum(answer.text);
        answer.clear();
        if (!wasAnswerWrong)
            firstSwitch.forceActiveFocus();
    }

    height: (editor.isSumAnswered ? options.implicitHeight : question.implicitHeight) + 2 * Theme.largeGap
    radius: Theme.largeRadius
    color: Theme.surface
    border.color: Theme.line

    ColumnLayout {
        id: question

        anchors.centerIn: parent
        width: panel.width - 2 * Theme.largeGap
        visible: !panel.editor.isSumAnswered
        spacing: Theme.mediumGap

        Note {
            text: qsTr("Answer the sum to hide parts of the program from this player, or to export, reset or remove them.")
            font.pixelSize: Theme.noteFont
        }
        RowLayout {
            spacing: Theme.gap

            Label {
                objectName: "sum"
                text: panel.editor.sum
                font.pixelSize: Theme.largeFont
                font.weight: Font.Bold
            }
            TextBox {
                id: answer

                objectName: "answer"
                Layout.fillWidth: true
                value: ""
                maximumLength: 6
                Accessible.name: panel.editor.sum
                onAccepted: panel.checkAnswer()
            }
            PushButton {
                objectName: "checkAnswer"
                implicitHeight: Theme.mediumControl
                compact: true
                iconName: "next"
                text: qsTr("Check the answer")
                onClicked: panel.checkAnswer()
            }
        }
        Note {
            visible: panel.wasAnswerWrong
            text: qsTr("That wasn’t it. Here is another sum.")
            color: Theme.warning
        }
    }
    ColumnLayout {
        id: options

        anchors.centerIn: parent
        width: question.width
        visible: panel.editor.isSumAnswered
        spacing: Theme.smallGap

        ToggleSwitch {
            id: firstSwitch

            objectName: "hidesAnswer"
            implicitHeight: Theme.tinyControl + 2
            text: qsTr("Hide the “Show answer” button")
            on: panel.editor.hidesAnswer
            onClicked: panel.editor.hidesAnswer = !on
        }
        ToggleSwitch {
            objectName: "hidesEditor"
            implicitHeight: firstSwitch.implicitHeight
            text: qsTr("Hide the editor")
            on: panel.editor.hidesEditor
            onClicked: panel.editor.hidesEditor = !on
        }
        ToggleSwitch {
            objectName: "hidesFiles"
            implicitHeight: firstSwitch.implicitHeight
            text: qsTr("Hide the file commands")
            on: panel.editor.hidesFiles
            onClicked: panel.editor.hidesFiles = !on
        }
        Note {
            Layout.bottomMargin: Theme.gap
            text: qsTr("This only tidies the screen. Anybody can choose another player.")
        }
        PushButton {
            objectName: "exportPlayer"
            Layout.fillWidth: true
            implicitHeight: Theme.mediumControl
            text: qsTr("Export this player…")
            onClicked: panel.app.playerTransfer.askToExport(panel.editor.player)
        }
        PushButton {
            objectName: "resetPlayer"
            Layout.fillWidth: true
            implicitHeight: Theme.mediumControl
            text: qsTr("Reset all progress")
            onClicked: panel.app.playerManager.reset(panel.editor.player)
        }
        PushButton {
            objectName: "removePlayer"
            Layout.fillWidth: true
            implicitHeight: Theme.mediumControl
            visible: panel.app.players.hasSeveral
            text: qsTr("Remove this player")
            onClicked: panel.app.playerManager.remove(panel.editor.player)
        }
        Note {
            text: qsTr("A reset or a removal can be undone until you quit.")
        }
    }
}
