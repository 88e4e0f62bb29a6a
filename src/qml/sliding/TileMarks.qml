import QtQuick
import Baibian.Model
import Baibian.View

// The gold frame of the tile that Teach me asks for, and the arrow of a tile that should move next.
Item {
    id: marks

    required property TeachModeController guide
    required property bool marked
    // This is "up", "down", "left" or "right", or empty for no arrow.
    required property string arrow

    Rectangle {
        objectName: "marked"
        anchors.fill: parent
        anchors.margins: -3
        visible: marks.marked
        radius: Math.min(14, width * 0.1)
        color: "transparent"
        border.color: Theme.gold
        border.width: Math.max(5, Math.round(0.06 * marks.width))

        Rectangle {
            anchors.fill: parent
            anchors.margins: parent.border.width
            radius: parent.radius / 2
            color: "transparent"
            border.color: Theme.boardRim
            border.width: 3
        }
    }
    Rectangle {
        objectName: "hinted"
        anchors.fill: parent
        visible: marks.arrow !== ""
        radius: Math.min(14, width * 0.1)
        color: "transparent"
        border.color: "white"
        border.width: marks.guide.preferred ? 0 : 3

        Badge {
            // The arrow sits on the edge that faces the blank, where it hides neither the picture
            // nor the number.
            x: Math.round(marks.width * (marks.arrow === "left" ? 0 : marks.arrow === "right" ? 1 : 0.5) - width / 2)
            y: Math.round(marks.height * (marks.arrow === "up" ? 0 : marks.arrow === "down" ? 1 : 0.5) - width / 2)
            size: 2 * Math.round(Math.min(22, marks.width * 0.3))
            color: Theme.accent
            border.color: "white"
            border.width: 2
            icon: marks.arrow
        }
    }
}
