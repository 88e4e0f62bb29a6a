import QtQuick
import QtQuick.Templates as T
import Baibian.View

// A labelled switch that shows `on`. Whoever handles its click changes the value.
T.AbstractButton {
    id: control

    required property bool on

    implicitWidth: 52 + Math.ceil(caption.implicitWidth)
    implicitHeight: Theme.control
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checked: on
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Item {
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: 42
            height: 24
            radius: 12
            color: control.on ? Theme.accent : Theme.surface
            border.color: control.on ? Theme.accent : Theme.mutedText

            Rectangle {
                x: control.on ? 22 : 4
                anchors.verticalCenter: parent.verticalCenter
                width: 16
                height: 16
                radius: 8
                color: control.on ? Theme.accentText : Theme.mutedText

                Behavior on x {
                    // The knob is animated only when the player flips it, not when a setting is loaded.
                    enabled: control.hovered || control.activeFocus

                    EaseAnimation {}
                }
            }
            FocusRing {
                innerRadius: 12
                visible: control.visualFocus || (control.activeFocus && Theme.showsFocus)
            }
        }
    }
    Label {
        id: caption

        anchors.fill: parent
        text: control.text
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignRight
        verticalAlignment: Text.AlignVCenter
    }
}
