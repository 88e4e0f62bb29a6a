import QtQuick
import QtQuick.Templates as T
import Baibian.View

// One move in the review's list: its number, its stone and its point.
T.AbstractButton {
    id: entry

    required property int index
    required property string name
    required property bool isBlack
    required property bool isMistake
    property bool isCurrent: false

    objectName: "move" + (index + 1)
    text: `${index + 1}. ${name}`
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.description: isMistake ? qsTr("Turning point") : ""
    Accessible.selected: isCurrent

    Rectangle {
        anchors.fill: parent
        anchors.margins: 1
        radius: Theme.smallRadius
        color: entry.isMistake ? Theme.warningSurface : entry.isCurrent ? Theme.surface : entry.hovered ? Theme.hover : "transparent"
        border.color: Theme.accent
        border.width: entry.isCurrent ? 2 : 0
    }
    PointItem {
        id: stone

        anchors.left: parent.left
        anchors.leftMargin: 2
        width: entry.height
        height: width
        pitch: Theme.bodyFont
        mark: entry.isBlack ? "X" : "O"
    }
    Label {
        anchors.left: stone.right
        anchors.verticalCenter: parent.verticalCenter
        text: entry.isMistake ? `${entry.text} ?` : entry.text
        color: entry.isMistake ? Theme.warning : Theme.text
        font.pixelSize: Theme.noteFont
        font.weight: entry.isMistake ? Font.Bold : Font.Normal
        Accessible.ignored: true
    }
}
