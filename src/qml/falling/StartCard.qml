import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The card over the empty well, with the keys and a button, before a game and while it is paused.
Card {
    id: card

    required property FallingGame game
    readonly property bool paused: game.loop.stage === GameLoop.Paused

    height: content.implicitHeight + 2 * Theme.largeGap

    ColumnLayout {
        id: content

        anchors.centerIn: parent
        width: parent.width - 2 * Theme.largeGap
        spacing: card.width < 240 ? Theme.smallGap : Theme.gap + 2

        CardLabel {
            objectName: "cover"
            text: card.paused ? qsTr("Paused") : card.game.heading
            font.pixelSize: Theme.cardTitleFont
            font.weight: Font.Bold
        }
        CardLabel {
            visible: !card.paused
            text: card.game.command("undo").enabled ? qsTr("Until you start, Undo brings back the game before.") : card.game.goal
            font.pixelSize: Theme.noteFont
        }
        KeyTable {
            spacing: card.width < 240 ? 1 : Theme.tinyGap
            rows: card.game.keymap.legend
            keysWidth: 92
        }
        StartLevel {
            game: card.game
            offered: !card.paused
        }
        PushButton {
            objectName: "proceed"
            Layout.fillWidth: true
            primary: true
            text: card.paused ? qsTr("Resume") : qsTr("Start")
            tip: qsTr("Space")
            onClicked: card.game.loop.proceed()
        }
    }
}
