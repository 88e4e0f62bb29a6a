import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.View

// A button of the side bar: an icon, with its text under it if there is room.
T.AbstractButton {
    id: entry

    property string iconName
    property real iconSize: 24
    property bool current: false
    property bool showsText: true
    property bool isNarrow: false

    Layout.fillWidth: true
    implicitHeight: iconSize + 2 * Theme.gap + (showsText ? Theme.smallGap + caption.height : 0)
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.selected: current
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        radius: Theme.largeRadius
        color: Theme.sidebarCurrent
        opacity: entry.current || entry.visualFocus ? 1 : entry.hovered ? 0.55 : 0
        border.color: Theme.sidebarText
        border.width: entry.visualFocus ? 2 : 0
    }

    Icon {
        id: picture

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.top
        anchors.topMargin: Theme.gap
        width: entry.iconSize
        height: entry.iconSize
        name: entry.iconName
        color: entry.current ? Theme.gold : Theme.sidebarText
    }
    Label {
        id: caption

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: picture.bottom
        anchors.topMargin: Theme.tinyGap + 1
        width: entry.width - (entry.isNarrow ? 0 : Theme.gap)
        visible: entry.showsText
        text: entry.text
        color: entry.current ? "white" : Theme.sidebarText
        elide: Text.ElideRight
        maximumLineCount: 2
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        font.pixelSize: entry.isNarrow ? Theme.tinyFont - 1 : Theme.tinyFont
        font.weight: Font.Medium
    }
}
