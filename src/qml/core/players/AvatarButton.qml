import QtQuick
import QtQuick.Templates as T
import Baibian.View

// A round button with an avatar, for choosing among several.
T.AbstractButton {
    id: button

    property alias avatar: picture.avatar
    property real size: Theme.control
    property bool chosen: false

    implicitWidth: size
    implicitHeight: size
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.RadioButton
    Accessible.name: text
    Accessible.checked: chosen
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Rectangle {
        anchors.fill: parent
        radius: width / 2
        color: "transparent"
        border.color: button.chosen ? Theme.accent : button.hovered ? Theme.line : "transparent"
        border.width: 3

        FocusRing {
            innerRadius: button.width / 2
            visible: button.visualFocus
        }
    }
    Avatar {
        id: picture

        anchors.centerIn: parent
        avatar: ""
        size: button.width - 2 * (Theme.tinyGap + 1)
    }
}
