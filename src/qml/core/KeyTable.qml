pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.View

// A table of keys and what they do.
Column {
    id: table

    // Each row is a list of two strings: the keys and their meaning.
    property list<var> rows
    property real keysWidth: 108

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    spacing: Theme.gap - 1

    Repeater {
        model: table.rows

        RowLayout {
            id: row

            required property var modelData

            width: table.width
            spacing: Math.max(Theme.gap, table.keysWidth - keyCap.implicitWidth)

            Rectangle {
                id: keyCap

                Layout.alignment: Qt.AlignTop
                implicitWidth: Math.ceil(keys.implicitWidth) + 2 * Theme.gap
                implicitHeight: keys.implicitHeight + Theme.gap
                radius: Theme.smallRadius
                color: Theme.window
                border.color: Theme.line

                Label {
                    id: keys

                    anchors.centerIn: parent
                    text: row.modelData[0]
                    font.pixelSize: Theme.smallFont
                    font.weight: Font.Medium
                }
            }

            Note {
                text: row.modelData[1]
                font.pixelSize: Theme.noteFont
            }
        }
    }
}
