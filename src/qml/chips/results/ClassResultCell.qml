import QtQuick
import Baibian.View

// One player's result in one level.
Item {
    id: cell

    required property bool solved
    required property bool assisted
    required property string time
    required property string styleIcon
    required property string description
    readonly property color ink: assisted ? Theme.warning : Theme.good

    Accessible.role: Accessible.Cell
    Accessible.name: description

    Rectangle {
        anchors.fill: parent
        anchors.margins: 2
        radius: Theme.smallRadius
        color: !cell.solved ? Theme.hover : cell.assisted ? Theme.warningSurface : Theme.goodSurface
    }
    Row {
        anchors.centerIn: parent
        visible: cell.solved
        spacing: 3

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.noteFont
            height: width
            name: cell.assisted ? "hint" : cell.styleIcon || "check"
            color: cell.ink
        }
        Label {
            text: cell.time
            color: cell.ink
            font.pixelSize: Theme.smallFont
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
    }
}
