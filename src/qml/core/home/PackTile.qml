import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// One pack on the progress page, with its stars and how many of its levels are solved.
Rectangle {
    id: tile

    required property packProgress modelData

    height: Theme.control + Theme.sectionGap
    radius: Theme.largeRadius
    color: Theme.surface
    border.color: Theme.line

    GridLayout {
        anchors.fill: parent
        anchors.margins: Theme.mediumGap
        columns: 4
        rowSpacing: Theme.tinyGap
        columnSpacing: Theme.gap

        Icon {
            Layout.rowSpan: 2
            Layout.preferredWidth: Theme.tinyControl
            Layout.preferredHeight: Theme.tinyControl
            Layout.rightMargin: Theme.tinyGap
            name: tile.modelData.icon
            color: Theme.accent
        }
        Label {
            Layout.fillWidth: true
            text: tile.modelData.name
            elide: Text.ElideMiddle
            maximumLineCount: 1
            font.weight: Font.DemiBold
        }
        Icon {
            name: "star"
            color: tile.modelData.stars > 0 ? Theme.gold : Theme.line
        }
        Label {
            text: tile.modelData.stars.toString()
            font.weight: Font.Bold
            Accessible.name: qsTr("%n star(s)", "", tile.modelData.stars)
        }
        RowLayout {
            Layout.columnSpan: 3
            spacing: Theme.gap

            ProgressLine {
                Layout.fillWidth: true
                visible: tile.modelData.total > 0
                implicitHeight: Theme.smallGap
                share: tile.modelData.solved / Math.max(1, tile.modelData.total)
            }
            Label {
                text: tile.modelData.total > 0 ? `${tile.modelData.solved}/${tile.modelData.total}` : qsTr("%1 solved").arg(tile.modelData.solved)
                color: Theme.mutedText
                font.pixelSize: Theme.tinyFont
            }
        }
    }
}
