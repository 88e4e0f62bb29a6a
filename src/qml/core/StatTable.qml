pragma ComponentBehavior: Bound

import QtQuick
import Baibian.View

// A table with a name on the left and a value on the right of each row.
Column {
    id: table

    property string title
    // Each row is a list of two strings: the name and the value.
    property list<var> rows
    property real rowHeight: Theme.smallControl
    property int marked: -1

    Label {
        width: table.width
        bottomPadding: Theme.smallGap
        visible: text !== ""
        wrapMode: Text.Wrap
        text: table.title
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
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
                font.pixelSize: Theme.noteFont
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
