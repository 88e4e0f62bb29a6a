pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The bottom of the well, as a still picture for the home screen.
Item {
    id: preview

    required property FallingGame game
    readonly property WellModel well: game.well
    readonly property int stackRows: 7
    readonly property real cell: Math.max(2, Math.floor((Math.min(width, height) - 2 * Theme.smallGap) / well.columns))

    Rectangle {
        anchors.centerIn: parent
        width: inside.width + 2 * Theme.smallGap
        height: width
        radius: Theme.radius
        color: Theme.boardRim

        Rectangle {
            id: inside

            anchors.centerIn: parent
            width: preview.well.columns * preview.cell
            height: width
            radius: Theme.smallRadius
            color: Theme.well

            Repeater {
                model: preview.well

                BlocksItem {
                    required property int index
                    required property var model

                    y: inside.height - (index + 1) * preview.cell
                    width: inside.width
                    height: preview.cell
                    visible: index < preview.stackRows
                    cells: model.cells
                }
            }
            BlocksItem {
                x: 3 * preview.cell
                y: preview.cell / 2
                width: preview.well.piece.area.width * preview.cell
                height: preview.well.piece.area.height * preview.cell
                cells: preview.well.piece.cells
            }
        }
    }
}
