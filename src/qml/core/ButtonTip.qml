import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

T.ToolTip {
    id: tip

    x: (parent.width - width) / 2
    y: -height - 8
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: 8
    padding: 6
    leftPadding: 10
    rightPadding: 10
    closePolicy: T.Popup.NoAutoClose

    contentItem: Label {
        text: tip.text
        color: Theme.window
        font.pixelSize: 13
    }
    background: Rectangle {
        radius: 7
        color: Theme.text
    }
}
