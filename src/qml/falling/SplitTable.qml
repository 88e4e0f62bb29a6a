pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.View

// The time at every ten rows of a Sprint, and how it compares with the best one.
Column {
    id: table

    required property var splits

    Note {
        width: table.width
        bottomPadding: Theme.smallGap
        text: qsTr("Splits, against your best")
    }
    Repeater {
        model: table.splits

        Item {
            id: row

            required property var modelData

            width: table.width
            height: Theme.smallControl

            Rectangle {
                width: parent.width
                height: 1
                color: Theme.line
            }
            RowLayout {
                anchors.fill: parent

                Label {
                    text: row.modelData.rows.toString()
                    color: Theme.mutedText
                    font.pixelSize: Theme.noteFont
                }
                Label {
                    Layout.fillWidth: true
                    text: row.modelData.difference
                    color: row.modelData.isAhead ? Theme.good : Theme.warning
                    horizontalAlignment: Text.AlignRight
                    font.pixelSize: Theme.smallFont
                    font.weight: Font.DemiBold
                }
                Label {
                    text: row.modelData.time
                    color: row.modelData.isReached ? Theme.text : Theme.mutedText
                    font.weight: row.modelData.isReached ? Font.Bold : Font.Normal
                }
            }
        }
    }
}
