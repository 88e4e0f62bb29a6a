pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// Names on the left, and figures on the right.
Column {
    id: table

    property string title
    // Each is a list of two strings.
    property list<var> rows
    property real rowHeight: 36
    property int marked: -1

    Label {
        width: table.width
        bottomPadding: 6
        visible: text !== ""
        wrapMode: Text.Wrap
        text: table.title
        color: Theme.mutedText
        font.pixelSize: 13
    }
    Repeater {
        model: table.rows

        Item {
            id: row

            required property var modelData
            required property int index
            readonly property color ink: index === table.marked ? Theme.good : Theme.text

            width: table.width
            height: table.rowHeight

            Rectangle {
                width: parent.width
                height: 1
                color: Theme.line
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: row.modelData[0]
                color: row.ink
                font.pixelSize: 14
                font.weight: row.index === table.marked ? Font.Bold : Font.Normal
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                anchors.right: parent.right
                text: row.modelData[1]
                color: row.ink
                font.weight: Font.Bold
            }
        }
    }
}
