import QtQuick
import Baibian.Model

Rectangle {
    property real innerRadius

    anchors.fill: parent
    anchors.margins: -4
    radius: innerRadius + 4
    color: "transparent"
    border.color: Theme.text // The accent marks what is chosen.
    border.width: 2
}
