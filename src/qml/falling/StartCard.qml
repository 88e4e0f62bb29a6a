import QtQuick
import Baibian.Model
import Baibian.View

// Lies in the hidden well before a game, and while it is paused.
Card {
    id: card

    required property FallingGame game
    readonly property bool paused: game.loop.stage === GameLoop.Paused

    height: content.height + 32

    Column {
        id: content

        anchors.centerIn: parent
        width: parent.width - 32
        spacing: card.width < 240 ? 6 : 10

        CentredLabel {
            objectName: "cover"
            text: card.paused ? qsTr("Paused") : card.game.heading
            font.pixelSize: 24
            font.weight: Font.Bold
        }
        CentredLabel {
            visible: !card.paused
            text: card.game.session.canUndo ? qsTr("Until you start, Undo brings back the game before.") : card.game.goal
            font.pixelSize: 14
        }
        KeyTable {
            width: parent.width
            spacing: card.width < 240 ? 1 : 4
            rows: card.game.keymap.legend
            keysWidth: 92
        }
        StartLevel {
            game: card.game
            offered: !card.paused
        }
        PushButton {
            objectName: "proceed"
            width: parent.width
            primary: true
            text: card.paused ? qsTr("Resume") : qsTr("Start")
            tip: qsTr("Space")
            onClicked: card.game.loop.proceed()
        }
    }
}
