pragma ComponentBehavior: Bound

import QtQuick
import Baibian.View

// The averages of 5, 12 and 100 solves, each with its present and its best value.
Column {
    id: table

    // Each row is a list of three strings: the count, the present average and the best one.
    required property var rows
    property real rowHeight: Theme.smallControl
    readonly property real nameWidth: Math.round(0.26 * width)

    component Value: Label {
        anchors.verticalCenter: parent.verticalCenter
        width: Math.floor((table.width - table.nameWidth) / 2) - Theme.tinyGap
        horizontalAlignment: Text.AlignRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.tinyFont - 2
    }

    Repeater {
        model: table.rows.length + 1

        Item {
            id: row

            required property int index
            readonly property bool isHeader: index === 0
            readonly property var texts: isHeader ? [qsTr("Average"), qsTr("Now"), qsTr("Best")] : table.rows[index - 1] ?? ["", "", ""]

            width: table.width
            height: table.rowHeight

            Rectangle {
                width: parent.width
                height: 1
                visible: !row.isHeader
                color: Theme.line
            }
            Row {
                anchors.fill: parent
                spacing: Theme.tinyGap

                Label {
                    anchors.verticalCenter: parent.verticalCenter
                    width: table.nameWidth
                    text: row.isHeader ? row.texts[0] : qsTr("of %1").arg(row.texts[0])
                    color: row.isHeader ? Theme.mutedText : Theme.text
                    font.pixelSize: Theme.smallFont
                }
                Value {
                    text: row.texts[1]
                    color: row.isHeader ? Theme.mutedText : Theme.text
                    font.pixelSize: row.isHeader ? Theme.smallFont : Theme.noteFont
                    font.weight: row.isHeader ? Font.Normal : Font.Bold
                }
                Value {
                    text: row.texts[2]
                    color: row.isHeader ? Theme.mutedText : Theme.text
                    font.pixelSize: row.isHeader ? Theme.smallFont : Theme.noteFont
                }
            }
        }
    }
}
