pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// Keys and what they do.
Column {
    id: table

    // Each is a list of two strings.
    property list<var> rows
    property real keysWidth: 108

    spacing: 7

    Repeater {
        model: table.rows

        Item {
            id: row

            required property var modelData

            width: table.width
            height: Math.max(24, meaning.height)

            Rectangle {
                width: keys.implicitWidth + 16
                height: 24
                radius: 6
                color: Theme.window
                border.color: Theme.line

                Label {
                    id: keys

                    anchors.centerIn: parent
                    text: row.modelData[0]
                    font.pixelSize: 13
                    font.weight: Font.Medium
                }
            }
            Label {
                id: meaning

                x: Math.max(table.keysWidth, keys.implicitWidth + 24)
                topPadding: 3
                width: row.width - x
                text: row.modelData[1]
                color: Theme.mutedText
                wrapMode: Text.Wrap
                font.pixelSize: 14
            }
        }
    }
}
