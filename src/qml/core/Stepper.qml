import QtQuick
import Baibian.View

Item {
    id: stepper

    required property string title
    required property int value
    required property int least
    required property int most
    property string valueText: value.toString()
    property real valueWidth: 40

    signal stepped(value: int)

    height: 36

    Label {
        anchors.verticalCenter: parent.verticalCenter
        text: stepper.title
        font.weight: Font.Medium
    }
    Row {
        anchors.right: parent.right

        PushButton {
            implicitHeight: stepper.height
            text: qsTr("Fewer")
            Accessible.name: `${stepper.title} ${stepper.valueText}: ${text}`
            iconName: "minus"
            compact: true
            opacity: stepper.value > stepper.least ? 1 : 0.45
            onClicked: stepper.stepped(Math.max(stepper.least, stepper.value - 1))
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            width: stepper.valueWidth
            text: stepper.valueText
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: 18
            font.weight: Font.Bold
        }
        PushButton {
            objectName: stepper.objectName + "More"
            implicitHeight: stepper.height
            text: qsTr("More")
            Accessible.name: `${stepper.title} ${stepper.valueText}: ${text}`
            iconName: "plus"
            compact: true
            opacity: stepper.value < stepper.most ? 1 : 0.45
            onClicked: stepper.stepped(Math.min(stepper.most, stepper.value + 1))
        }
    }
}
