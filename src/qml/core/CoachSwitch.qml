import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

T.AbstractButton {
    id: control

    required property Session session

    implicitWidth: 52 + Math.ceil(caption.implicitWidth)
    implicitHeight: 44
    text: qsTr("Coach")
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.checked: session.coaching
    onClicked: session.coaching = !session.coaching

    background: Item {
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: 42
            height: 24
            radius: 12
            color: control.session.coaching ? Theme.accent : Theme.surface
            border.color: control.session.coaching ? Theme.accent : Theme.mutedText

            Rectangle {
                x: control.session.coaching ? 22 : 4
                y: 4
                width: 16
                height: 16
                radius: 8
                color: control.session.coaching ? Theme.accentText : Theme.mutedText

                Behavior on x {
                    Ease {}
                }
            }
            FocusRing {
                innerRadius: 12
                visible: control.visualFocus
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
