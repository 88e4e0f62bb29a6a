import QtQuick
import Baibian.View

// A thin bar that is filled from the left by `share`, from 0 to 1.
Rectangle {
    id: bar

    required property real share
    property color fillColor: Theme.fixedCell

    implicitHeight: Theme.tinyGap
    radius: height / 2
    color: Theme.line

    Rectangle {
        width: bar.share > 0 ? Math.max(height, Math.round(bar.share * bar.width)) : 0
        height: bar.height
        radius: bar.radius
        color: bar.fillColor
    }
}
