import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// A line to type a name into. It shows `value`, and leaves the changing to whoever handles textEdited.
T.TextField {
    id: box

    required property string value

    implicitHeight: 40
    leftPadding: 12
    rightPadding: 12
    maximumLength: 200
    selectByMouse: true
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    verticalAlignment: TextInput.AlignVCenter
    font.family: placeholder.font.family
    font.pixelSize: 15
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
        radius: 11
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
