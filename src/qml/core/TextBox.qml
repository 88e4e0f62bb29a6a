import QtQuick
import QtQuick.Templates as T
import Baibian.View

// A text field for a name. It shows `value`, and whoever handles textEdited changes that.
T.TextField {
    id: box

    required property string value

    implicitHeight: Theme.mediumControl
    leftPadding: Theme.mediumGap
    rightPadding: Theme.mediumGap
    selectByMouse: true
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    verticalAlignment: TextInput.AlignVCenter
    font.family: placeholder.font.family
    font.pixelSize: Theme.bodyFont
    font.weight: Font.DemiBold
    Accessible.name: placeholderText

    function showValue(): void {
        if (text === value)
            return;
        text = value;
        cursorPosition = 0;
    }

    onValueChanged: showValue()
    Component.onCompleted: showValue()

    background: Rectangle {
        radius: Theme.radius
        color: Theme.surface
        border.color: box.activeFocus ? Theme.accent : Theme.line
        border.width: box.activeFocus ? 2 : 1
    }

    Label {
        id: placeholder

        anchors.fill: parent
        anchors.margins: box.leftPadding
        visible: box.displayText === "" && box.preeditText === ""
        text: box.placeholderText
        color: Theme.mutedText
        elide: Text.ElideRight
        verticalAlignment: Text.AlignVCenter
    }
}
