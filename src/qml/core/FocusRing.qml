import QtQuick
import Baibian.View

Rectangle {
    property real innerRadius

    anchors.fill: parent
    anchors.margins: -4
    radius: innerRadius + 4
    color: "transparent"
    border.color: Theme.text // The ring is not in the accent colour, which marks what is chosen.
    border.width: 2
}
