import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// A titled chart of a list of results, from the oldest to the newest.
Rectangle {
    id: card

    required property ResultListModel results
    required property string title

    visible: results.chart.length > 0
    radius: 14
    color: Theme.surface
    border.color: Theme.line

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.mediumGap

        Note {
            text: card.title
            font.weight: Font.Medium
        }
        ResultChart {
            Layout.fillWidth: true
            Layout.fillHeight: true
            results: card.results.chart
            lowerIsBetter: card.results.lowerIsBetter
            Accessible.role: Accessible.Chart
            Accessible.name: card.title
        }
    }
}
