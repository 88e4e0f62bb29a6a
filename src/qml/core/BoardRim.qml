import QtQuick
import Baibian.View

// The dark rounded frame behind a board.
Item {
    id: rim

    required property real radius

    Shadow {
        anchors.fill: parent
        anchors.margins: -blur
        anchors.topMargin: -0.55 * blur
        anchors.bottomMargin: -1.45 * blur
        blur: Math.round(rim.radius * 0.85)
        radius: rim.radius
        color: Theme.shadow
    }
    Rectangle {
        anchors.fill: parent
        radius: Theme.crispRadius(rim.radius)
        color: Theme.boardRim
        border.color: Theme.boardEdge
    }
}
