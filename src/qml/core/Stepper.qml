import QtQuick
import QtQuick.Layouts
import Baibian.View

// A titled number with minus and plus buttons. Whoever handles `stepped` changes the value.
RowLayout {
    id: stepper

    required property string title
    required property int value
    required property int least
    required property int most
    property string valueText: value.toString()
    property real valueWidth: 40

    signal stepped(value: int)

    spacing: 0

    Label {
        Layout.fillWidth: true
        text: stepper.title
        font.weight: Font.Medium
    }

    PushButton {
        implicitHeight: Theme.smallControl
        text: qsTr("Fewer")
        Accessible.name: `${stepper.title} ${stepper.valueText}: ${text}`
        iconName: "minus"
        compact: true
        autoRepeat: stepper.most - stepper.least > 20
        opacity: stepper.value > stepper.least ? 1 : 0.45
        onClicked: stepper.stepped(Math.max(stepper.least, stepper.value - 1))
    }

    Label {
        Layout.preferredWidth: stepper.valueWidth
        text: stepper.valueText
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.largeFont
        font.weight: Font.Bold
    }

    PushButton {
        objectName: stepper.objectName + "More"
        implicitHeight: Theme.smallControl
        text: qsTr("More")
        Accessible.name: `${stepper.title} ${stepper.valueText}: ${text}`
        iconName: "plus"
        compact: true
        autoRepeat: stepper.most - stepper.least > 20
        opacity: stepper.value < stepper.most ? 1 : 0.45
        onClicked: stepper.stepped(Math.min(stepper.most, stepper.value + 1))
    }
}
