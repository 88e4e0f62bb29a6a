pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The records of the open size.
Column {
    id: standings

    required property SlidingGame game

    Label {
        width: standings.width
        bottomPadding: 6
        wrapMode: Text.Wrap
        text: qsTr("Records · %1").arg(standings.game.caption)
        color: Theme.mutedText
        font.pixelSize: 13
    }
    Repeater {
        model: standings.game.standings

        Item {
            id: row

            required property var modelData

            width: standings.width
            height: 36

            Rectangle {
                width: parent.width
                height: 1
                color: Theme.line
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: row.modelData[0]
                font.pixelSize: 14
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                anchors.right: parent.right
                text: row.modelData[1]
                font.weight: Font.Bold
            }
        }
    }
}
