import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// A choice among groups of finished games, above the chosen group's chart and its list.
ColumnLayout {
    id: view

    required property ResultListModel results
    required property var groupNames
    required property int group
    required property string chartTitle
    property alias allowsDeleting: list.allowsDeleting

    signal groupPicked(index: int)
    signal replayRequested(row: int)
    signal deleteRequested(row: int)

    component AxisLabel: Label {
        color: Theme.mutedText
        font.pixelSize: Theme.tinyFont
    }

    spacing: Theme.gap

    ChoiceRow {
        objectName: "group"
        Layout.rightMargin: list.rightMargin
        names: view.groupNames
        current: view.group
        onPicked: index => view.groupPicked(index)
    }
    Rectangle {
        Layout.fillWidth: true
        Layout.rightMargin: list.rightMargin
        Layout.preferredHeight: Math.round(0.34 * view.height)
        visible: view.results.chart.length > 0
        radius: Theme.largeRadius
        color: Theme.surface
        border.color: Theme.line

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: Theme.mediumGap

            RowLayout {
                Layout.fillHeight: false

                Note {
                    text: view.chartTitle
                    font.weight: Font.Medium
                }
                ToggleSwitch {
                    objectName: "bestFirst"
                    implicitHeight: Theme.tinyControl
                    text: qsTr("Best first")
                    on: view.results.bestFirst
                    onClicked: view.results.bestFirst = !on
                }
            }
            GridLayout {
                columns: 3
                rowSpacing: 0

                AxisLabel {
                    Layout.alignment: Qt.AlignTop | Qt.AlignRight
                    text: view.results.chartLabels[0]
                }
                ResultChart {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.columnSpan: 2
                    results: view.results.chart
                    lowerIsBetter: view.results.lowerIsBetter
                    Accessible.role: Accessible.Chart
                    Accessible.name: view.chartTitle
                }
                AxisLabel {
                    Layout.alignment: Qt.AlignRight
                    text: "0"
                }
                AxisLabel {
                    Layout.fillWidth: true
                    leftPadding: Theme.smallGap
                    text: view.results.chartLabels[1]
                }
                AxisLabel {
                    text: view.results.chartLabels[2]
                }
            }
        }
    }
    CardLabel {
        topPadding: Theme.sectionGap
        visible: view.results.count === 0
        text: qsTr("No such game has been finished yet.")
        color: Theme.mutedText
    }
    ResultList {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        focus: true
        results: view.results
        onReplayRequested: row => view.replayRequested(row)
        onDeleteRequested: row => view.deleteRequested(row)
    }
}
