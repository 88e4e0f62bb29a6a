import QtQuick
import QtQuick.Templates as T
import Baibian.View

T.ToolTip {
    id: tip

    x: (parent.width - width) / 2
    y: -height - Theme.gap
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: Theme.gap
    padding: Theme.smallGap
    leftPadding: Theme.gap + 2
    rightPadding: Theme.gap + 2
    closePolicy: T.Popup.NoAutoClose

    contentItem: Label {
        text: tip.text
        color: Theme.window
        font.pixelSize: Theme.smallFont
    }
    background: Rectangle {
        radius: 7
        color: Theme.text
    }
}
