pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The chips, and for a grid its size and the brush.
ScrollPane {
    id: pane

    required property LevelEditor editor
    required property bool keysInUse
    readonly property ChipPaletteModel box: editor.chipPalette
    readonly property GridEditModel gridEdit: editor.gridEdit

    component Caption: Label {
        topPadding: 4
        color: Theme.mutedText
        font.pixelSize: 13
        font.weight: Font.Medium
    }

    contentHeight: column.height + 8

    Column {
        id: column

        x: 4
        y: 4
        width: pane.width - 20
        spacing: 8

        Grid {
            columns: 2
            spacing: 6

            Repeater {
                model: pane.box.setNames

                PushButton {
                    required property int index
                    required property string modelData

                    objectName: "set" + index
                    width: (column.width - 6) / 2
                    implicitHeight: 40
                    textSize: width < 100 ? 11 : 14
                    text: modelData
                    chosen: pane.box.set === index
                    onClicked: pane.box.set = index
                }
            }
        }
        Column {
            width: parent.width
            spacing: 8
            visible: !pane.box.isTangram

            Caption {
                text: pane.keysInUse ? qsTr("Arrows move · Space paints") : qsTr("Drag on the board to paint")
            }
            Row {
                spacing: 6

                Repeater {
                    model: [qsTr("Fixed"), qsTr("Open", "a cell"), qsTr("No cell")]

                    PushButton {
                        id: brush

                        required property int index
                        required property string modelData

                        objectName: "brush" + index
                        width: (column.width - 12) / 3
                        implicitHeight: 58
                        Accessible.name: modelData
                        chosen: pane.gridEdit.brush === index
                        onClicked: pane.gridEdit.brush = index

                        BoardCell {
                            x: Math.round((brush.width - width) / 2)
                            y: 9
                            place: Qt.point(0, 0)
                            cell: 24
                            raised: brush.index === GridEditModel.Fixed
                            tint: [Theme.fixedCell, Theme.litCell, Theme.boardRim][brush.index]
                        }
                        Label {
                            anchors.horizontalCenter: parent.horizontalCenter
                            y: 35
                            text: brush.modelData
                            color: brush.inkColor
                            font.pixelSize: 12
                            font.weight: Font.DemiBold
                        }
                    }
                }
            }
            Stepper {
                objectName: "columns"
                width: parent.width
                title: qsTr("Width")
                value: pane.gridEdit.columns
                least: 1
                most: pane.gridEdit.largestSide
                onStepped: value => pane.gridEdit.resize(value, pane.gridEdit.rows)
            }
            Stepper {
                objectName: "rows"
                width: parent.width
                title: qsTr("Height")
                value: pane.gridEdit.rows
                least: 1
                most: pane.gridEdit.largestSide
                onStepped: value => pane.gridEdit.resize(pane.gridEdit.columns, value)
            }
            Caption {
                text: pane.keysInUse ? qsTr("Space leaves a chip out") : qsTr("Click a chip to leave it out")
            }
            Grid {
                columns: 4
                spacing: 6

                Repeater {
                    model: pane.box

                    PushButton {
                        id: choice

                        required property int index
                        required property var art
                        required property int extent
                        required property color color
                        required property bool used

                        objectName: "chip" + index
                        width: (column.width - 18) / 4
                        implicitHeight: width
                        Accessible.role: Accessible.CheckBox
                        Accessible.name: qsTr("Chip %1").arg(index + 1)
                        Accessible.checked: used
                        onClicked: pane.box.toggle(index)

                        ChipItem {
                            anchors.fill: parent
                            art: choice.art
                            color: choice.used ? choice.color : Theme.mutedText
                            ghost: !choice.used
                            opacity: choice.used ? 1 : 0.5
                            cellSize: (choice.width - 10) / Math.max(4, choice.extent)
                        }
                    }
                }
            }
        }
    }
}
