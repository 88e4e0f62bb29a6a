import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// A message in a rounded box in the middle of this item, with an optional button.
Item {
    id: slot

    required property string text
    property int tone: Game.Plain
    property alias actionText: action.text
    property alias actionName: action.objectName
    readonly property color ink: tone === Game.Good ? Theme.good : tone === Game.Warning ? Theme.warning : Theme.text

    signal acted

    implicitHeight: Theme.mediumControl

    Rectangle {
        anchors.centerIn: parent
        width: Math.min(slot.width, Math.ceil(content.implicitWidth) + content.anchors.leftMargin + content.anchors.rightMargin)
        height: Math.max(Theme.mediumControl, label.height + Theme.gap)
        radius: Theme.mediumControl / 2
        color: slot.tone === Game.Good ? Theme.goodSurface : slot.tone === Game.Warning ? Theme.warningSurface : Theme.surface
        visible: slot.text !== ""

        RowLayout {
            id: content

            anchors.left: parent.left
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            anchors.leftMargin: Theme.largeGap + Theme.smallGap
            anchors.rightMargin: action.visible ? Theme.smallGap : anchors.leftMargin
            spacing: Theme.gap

            Icon {
                Layout.preferredWidth: Theme.largeGap
                Layout.preferredHeight: Theme.largeGap
                visible: slot.tone !== Game.Plain
                name: slot.tone === Game.Good ? "check" : "alert"
                color: slot.ink
            }
            Label {
                id: label

                objectName: "message"
                Layout.fillWidth: true
                text: slot.text
                color: slot.ink
                wrapMode: Text.Wrap
                font.weight: Font.Medium
            }
            PushButton {
                id: action

                implicitHeight: Theme.tinyControl
                radius: height / 2
                visible: text !== ""
                onClicked: slot.acted()
            }
        }
    }

    ScreenReaderText {
        text: slot.text
    }
}
