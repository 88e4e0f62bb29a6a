import QtQuick
import Baibian.Model
import Baibian.View

// A line of news in the middle of this item, perhaps with a button that acts on it.
Item {
    id: slot

    required property string text
    property int tone: Game.Plain
    property alias actionText: action.text
    property alias actionName: action.objectName
    readonly property color ink: tone === Game.Good ? Theme.good : tone === Game.Warning ? Theme.warning : Theme.text

    signal acted

    implicitHeight: 40

    Rectangle {
        anchors.centerIn: parent
        width: content.width + (action.visible ? 28 : 44)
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
                width: Math.min(implicitWidth, slot.width - (action.visible ? 68 + action.width : 68))
                text: slot.text
                color: slot.ink
                wrapMode: Text.Wrap
                font.weight: Font.Medium
            }
            PushButton {
                id: action

                anchors.verticalCenter: parent.verticalCenter
                implicitHeight: 28
                radius: 14
                visible: text !== ""
                onClicked: slot.acted()
            }
        }
    }

    ScreenReaderText {
        text: slot.text
    }
}
