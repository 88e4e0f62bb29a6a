import QtQuick
import Baibian.Model
import Baibian.View

// A message in a rounded box in the middle of this item, with an optional button.
Item {
    id: slot

    required property string text
    property string spokenText: text
    property int tone: Game.Plain
    property alias actionText: action.text
    property alias actionName: action.objectName
    readonly property real padding: Theme.largeGap + Theme.smallGap
    readonly property color ink: tone === Game.Good ? Theme.good : tone === Game.Warning ? Theme.warning : Theme.text

    signal acted

    implicitHeight: Theme.mediumControl

    // This copy is only measured, because the implicit width of wrapped text depends on its width.
    Label {
        id: unwrapped

        visible: false
        text: slot.text
        font: label.font
    }

    Rectangle {
        anchors.centerIn: parent
        width: Math.min(slot.width, Math.ceil(unwrapped.implicitWidth) + label.anchors.leftMargin + label.anchors.rightMargin)
        height: Math.max(Theme.mediumControl, label.height + Theme.gap)
        radius: Theme.mediumControl / 2
        color: slot.tone === Game.Good ? Theme.goodSurface : slot.tone === Game.Warning ? Theme.warningSurface : Theme.surface
        visible: slot.text !== ""

        // A RowLayout would rearrange itself recursively here, as the box follows the wrapped text.
        Icon {
            id: icon

            anchors.left: parent.left
            anchors.leftMargin: slot.padding
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.largeGap
            height: Theme.largeGap
            visible: slot.tone !== Game.Plain
            name: slot.tone === Game.Good ? "check" : "alert"
            color: slot.ink
        }
        Label {
            id: label

            objectName: "message"
            anchors.left: parent.left
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            anchors.leftMargin: slot.padding + (slot.tone !== Game.Plain ? icon.width + Theme.gap : 0)
            anchors.rightMargin: action.text !== "" ? Theme.gap + action.width + Theme.smallGap : slot.padding
            text: slot.text
            color: slot.ink
            wrapMode: Text.Wrap
            font.weight: Font.Medium
        }
        PushButton {
            id: action

            anchors.right: parent.right
            anchors.rightMargin: Theme.smallGap
            anchors.verticalCenter: parent.verticalCenter
            implicitHeight: Theme.tinyControl
            radius: height / 2
            visible: text !== ""
            onClicked: slot.acted()
        }
    }

    ScreenReaderText {
        opensWithScreen: true
        text: slot.spokenText
    }
}
