import QtQuick
import QtQuick.Templates as T
import Baibian.View

T.ToolTip {
    id: tip

    function showBeside(owner: Item): void {
        const place = TipPlacer.placeBeside(owner, Qt.size(implicitWidth, implicitHeight));
        x = place.x;
        y = place.y;
        visible = true;
    }
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: -1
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
        objectName: "tip"
        radius: Theme.smallRadius
        color: Theme.text
    }
}
