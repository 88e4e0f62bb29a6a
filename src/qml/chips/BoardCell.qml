import QtQuick
import Baibian.View

// One cell of the board. A fixed cell looks raised and an open one sunk, so that they differ by
// more than colour.
Rectangle {
    id: square

    required property point place
    required property real cell
    property bool raised: false
    property color tint: raised ? Theme.fixedCell : Theme.openCell
    readonly property real gap: Math.max(1, Math.round(cell * 0.032))

    x: place.x * cell + gap
    y: place.y * cell + gap
    width: cell - 2 * gap
    height: width
    radius: Theme.crispRadius(Math.round(cell * 0.11))
    color: Qt.darker(tint, 1.28)

    Rectangle {
        y: square.raised ? 0 : square.gap
        width: parent.width
        height: parent.height - (square.raised ? 2 : 1) * square.gap
        radius: parent.radius
        color: square.tint
    }
}
