pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The editor's tools for a grid level: the set of chips, the brush and the board's size.
ScrollPane {
    id: pane

    required property LevelEditor editor
    required property bool keysInUse
    readonly property ChipPaletteModel chips: editor.chipPalette
    readonly property GridEditModel gridEdit: editor.gridEdit

    contentHeight: column.implicitHeight + 2 * Theme.tinyGap

    ColumnLayout {
        id: column

        anchors.left: parent.left
        anchors.top: parent.top
        anchors.margins: Theme.tinyGap
        width: pane.width - Theme.largeGap - Theme.tinyGap
        spacing: Theme.gap

        ChoiceRow {
            objectName: "set"
            columns: 2
            names: pane.chips.setNames
            current: pane.chips.set
            onPicked: index => pane.chips.set = index
        }

        FieldCaption {
            text: {
                if (pane.gridEdit.brush === GridEditModel.Given)
                    return pane.editor.checker.isSolvable ? qsTr("Click a cell to give its chip") : qsTr("First make the level solvable");
                return pane.keysInUse ? qsTr("Arrows move · Space paints") : qsTr("Drag on the board to paint");
            }
        }

        RowLayout {
            spacing: Theme.tinyGap

            Repeater {
                model: [qsTr("Fixed"), qsTr("Open", "a cell"), qsTr("No cell"), qsTr("Given")]

                PushButton {
                    id: brush

                    required property int index
                    required property string modelData

                    objectName: "brush" + index
                    Layout.fillWidth: true
                    implicitHeight: Theme.control + Theme.noteFont
                    Accessible.name: modelData
                    chosen: pane.gridEdit.brush === index
                    onClicked: pane.gridEdit.brush = index

                    BoardCell {
                        anchors.horizontalCenter: parent.horizontalCenter
                        anchors.top: parent.top
                        anchors.topMargin: Theme.gap + 1
                        place: Qt.point(0, 0)
                        cell: 24
                        raised: brush.index === GridEditModel.Fixed
                        tint: [Theme.fixedCell, Theme.litCell, Theme.boardRim, Theme.ring][brush.index]

                        // The Given brush shows the screw that a given chip has.
                        Icon {
                            anchors.centerIn: parent
                            name: brush.index === GridEditModel.Given ? "screw" : ""
                            color: Theme.boardRim
                        }
                    }

                    Label {
                        anchors.horizontalCenter: parent.horizontalCenter
                        anchors.bottom: parent.bottom
                        anchors.bottomMargin: Theme.gap
                        text: brush.modelData
                        color: brush.inkColor
                        font.pixelSize: Theme.tinyFont - (brush.width < Theme.control + Theme.gap ? 2 : 0)
                        font.weight: Font.DemiBold
                    }
                }
            }
        }

        Stepper {
            objectName: "columns"
            title: qsTr("Width")
            value: pane.gridEdit.columns
            least: 1
            most: pane.gridEdit.largestSide
            onStepped: value => pane.gridEdit.resize(value, pane.gridEdit.rows)
        }

        Stepper {
            objectName: "rows"
            title: qsTr("Height")
            value: pane.gridEdit.rows
            least: 1
            most: pane.gridEdit.largestSide
            onStepped: value => pane.gridEdit.resize(pane.gridEdit.columns, value)
        }

        FieldCaption {
            text: pane.keysInUse ? qsTr("Space leaves a chip out") : qsTr("Click a chip to leave it out")
        }

        ChipToggleGrid {
            columns: 4
            chips: pane.chips
            buttonSize: (column.width - 3 * Theme.smallGap) / 4
        }
    }
}
