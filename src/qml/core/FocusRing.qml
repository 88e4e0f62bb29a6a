import QtQuick
import Baibian.Model

Rectangle {
    property real innerRadius

    anchors.fill: parent
    anchors.margins: -4
    radius: innerRadius + 4
    color: "transparent"
    border.color: Theme.accent
    border.width: 2
}
