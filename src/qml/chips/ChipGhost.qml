import QtQuick
import Baibian.View

// The dashed outline of where a chip would go.
ChipItem {
    // The place is a map of visible, centre, degrees and mirrored.
    required property var place
    required property real radius

    x: Math.round(place.centre.x * cellSize) - width / 2
    y: Math.round(place.centre.y * cellSize) - height / 2
    width: visible ? 2 * Math.ceil(radius * cellSize + 2) : 0
    height: width
    visible: place.visible
    ghost: true
    degrees: place.degrees
    flip: place.mirrored ? -1 : 1
}
