pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The empty board. This item's origin is the corner of the first cell.
Item {
    id: view

    required property BoardModel board
    required property real cell
    readonly property real gap: Math.max(1, Math.round(cell * 0.032))

    BoardRim {
        x: Math.round(view.board.rim.x * view.cell)
        y: x
        width: Math.round((view.board.rim.width + 2 * view.board.rim.x) * view.cell) - 2 * x
        height: Math.round((view.board.rim.height + 2 * view.board.rim.y) * view.cell) - 2 * y
        radius: Math.round(view.cell * 0.36)
    }
    Repeater {
        model: view.board

        Rectangle {
            id: square

            required property point place
            required property bool fixed

            x: place.x * view.cell + view.gap
            y: place.y * view.cell + view.gap
            width: view.cell - 2 * view.gap
            height: width
            radius: Math.round(view.cell * 0.11)
            color: Qt.darker(fixed ? Theme.fixedCell : Theme.openCell, 1.28)

            // A fixed cell stands up and an open one is sunk, so they differ by more than colour.
            Rectangle {
                y: square.fixed ? 0 : view.gap
                width: parent.width
                height: parent.height - (square.fixed ? 2 : 1) * view.gap
                radius: parent.radius
                color: square.fixed ? Theme.fixedCell : Theme.openCell
            }
        }
    }
}
