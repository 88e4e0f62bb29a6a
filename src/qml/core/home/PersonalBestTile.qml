import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// One personal best on the progress page, with a chart of the results over time.
Rectangle {
    id: tile

    required property personalBest modelData

    height: 3 * Theme.control + Theme.gap
    radius: Theme.largeRadius
    color: Theme.surface
    border.color: Theme.line

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.mediumGap
        spacing: Theme.tinyGap

        RowLayout {
            Layout.fillHeight: false

            Label {
                Layout.fillWidth: true
                text: tile.modelData.title
                elide: Text.ElideMiddle
                font.pixelSize: Theme.noteFont
                font.weight: Font.DemiBold
            }
            Label {
                text: tile.modelData.best
                font.pixelSize: Theme.largeFont
                font.weight: Font.Bold
            }
        }
        ResultChart {
            Layout.fillWidth: true
            Layout.fillHeight: true
            results: tile.modelData.results
            lowerIsBetter: tile.modelData.isTime
        }
        Label {
            Layout.fillWidth: true
            text: tile.modelData.period
            color: Theme.mutedText
            elide: Text.ElideRight
            font.pixelSize: Theme.tinyFont
        }
    }
}
