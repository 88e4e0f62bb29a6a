import QtQuick
import Baibian.Model
import Baibian.View

// What the game has to say, under the board.
Item {
    id: slot

    required property Game game
    readonly property string text: {
        if (game.session.canHurryAnswer)
            return qsTr("Looking for the shortest way… Show answer again plays the best so far.");
        if (game.session.thinking)
            return qsTr("Thinking…");
        return game.session.phase === Session.Loading ? qsTr("Loading…") : game.message;
    }
    readonly property int tone: game.session.thinking ? Game.Plain : game.tone
    readonly property color ink: tone === Game.Good ? Theme.good : tone === Game.Warning ? Theme.warning : Theme.text

    implicitHeight: 40
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Rectangle {
        anchors.centerIn: parent
        width: content.width + (stop.visible ? 28 : 44)
        height: Math.max(40, label.height + 10)
        radius: 20
        color: slot.tone === Game.Good ? Theme.goodSurface : slot.tone === Game.Warning ? Theme.warningSurface : Theme.surface
        visible: slot.text !== ""

        Row {
            id: content

            x: 22
            anchors.verticalCenter: parent.verticalCenter
            spacing: 8

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                width: 16
                height: 16
                visible: slot.tone !== Game.Plain
                name: slot.tone === Game.Good ? "check" : "alert"
                color: slot.ink
            }
            Label {
                id: label

                objectName: "message"
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, slot.width - (stop.visible ? 68 + stop.width : 68))
                text: slot.text
                color: slot.ink
                wrapMode: Text.Wrap
                font.weight: Font.Medium
            }
            PushButton {
                id: stop

                objectName: "stopThinking"
                anchors.verticalCenter: parent.verticalCenter
                implicitHeight: 28
                radius: 14
                visible: slot.game.session.thinking
                text: qsTr("Stop")
                onClicked: slot.game.session.stopThinking()
            }
        }
    }
}
