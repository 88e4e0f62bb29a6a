import QtQuick
import Baibian.Model
import Baibian.View

// The name of the open puzzle, under its caption and the assisted mark.
Item {
    id: heading

    required property Game game

    implicitHeight: 56

    Label {
        id: caption

        width: Math.min(implicitWidth, heading.width - (assisted.visible ? assisted.width + 10 : 0))
        text: heading.game.caption
        color: Theme.mutedText
        elide: Text.ElideMiddle
        maximumLineCount: 1
        font.pixelSize: 14
        font.weight: Font.Medium
    }
    Rectangle {
        id: assisted

        anchors.left: caption.right
        anchors.leftMargin: 10
        anchors.verticalCenter: caption.verticalCenter
        width: assistedLabel.implicitWidth + 16
        height: 20
        radius: 10
        color: "transparent"
        border.color: Theme.line
        visible: heading.game.session.assisted

        Label {
            id: assistedLabel

            anchors.centerIn: parent
            text: qsTr("Assisted")
            color: Theme.mutedText
            font.pixelSize: 12
        }
    }
    Label {
        objectName: "heading"
        anchors.baseline: parent.top
        anchors.baselineOffset: 48
        width: heading.width
        text: heading.game.heading
        elide: Text.ElideRight
        maximumLineCount: 1
        font.pixelSize: 28
        font.weight: Font.Bold
    }
}
