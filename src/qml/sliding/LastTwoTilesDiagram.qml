pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The three steps that bring two tiles home together, as small pictures of their corner.
Column {
    id: diagram

    required property TeachModeController guide
    readonly property real cell: Math.floor(Math.min(30, width / 6.4))

    spacing: Theme.smallGap

    Label {
        text: qsTr("The trick for two tiles")
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
    }
    Repeater {
        model: 3

        Rectangle {
            id: step

            required property int index
            readonly property var tiles: diagram.guide.trickTiles
            readonly property bool isPresent: index === diagram.guide.trickStep
            // These are the cells of the first and the second tile, for the end of a row.
            readonly property int firstCell: index === 2 ? 0 : 1
            readonly property int secondCell: index === 0 ? -1 : index === 1 ? 3 : 1

            width: diagram.width
            height: corner.height + 2 * Theme.smallGap
            radius: Theme.radius
            color: isPresent ? Theme.surface : "transparent"
            border.color: Theme.accent
            border.width: isPresent ? 2 : 0

            Grid {
                id: corner

                x: Theme.smallGap
                y: Theme.smallGap
                columns: 2
                rows: 2
                spacing: 1
                flow: diagram.guide.trickIsColumn ? Grid.TopToBottom : Grid.LeftToRight

                Repeater {
                    model: 4

                    Rectangle {
                        id: square

                        required property int index
                        readonly property int tile: index === step.firstCell ? 0 : index === step.secondCell ? 1 : -1

                        width: diagram.cell
                        height: width
                        radius: 4
                        color: tile >= 0 ? Theme.gold : Theme.line

                        Label {
                            anchors.centerIn: parent
                            text: (step.tiles[square.tile] ?? "").toString()
                            color: Theme.boardRim
                            font.pixelSize: Theme.tinyFont
                            font.weight: Font.Bold
                        }
                    }
                }
            }
            Label {
                anchors.left: corner.right
                anchors.right: parent.right
                anchors.margins: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                text: step.index === 0 ? qsTr("1. Park") : step.index === 1 ? qsTr("2. Join") : qsTr("3. Turn in")
                wrapMode: Text.Wrap
                font.pixelSize: Theme.noteFont
                font.weight: step.isPresent ? Font.Bold : Font.Normal
            }
        }
    }
}
