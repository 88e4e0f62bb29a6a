import QtQuick
import Baibian.View

// The dashed outline of where a chip would go.
ChipItem {
    id: outline

    // The place is a map of visible, centre, degrees and mirrored.
    required property var place
    required property real radius
    // The outline of a wrong place carries a cross.
    property bool isWrong: false

    x: Math.round(place.centre.x * cellSize) - width / 2
    y: Math.round(place.centre.y * cellSize) - height / 2
    width: visible ? 2 * Math.ceil(radius * cellSize + 2) : 0
    height: width
    visible: place.visible
    ghost: true
    degrees: place.degrees
    flip: place.mirrored ? -1 : 1

    Badge {
        anchors.centerIn: parent
        size: 2 * Math.round(Math.max(8, 0.2 * outline.cellSize))
        visible: outline.isWrong
        color: Theme.alarm
        border.color: Theme.surface
        border.width: 2
        icon: "close"
    }
}
