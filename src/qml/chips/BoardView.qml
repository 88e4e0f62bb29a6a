pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The empty board. This item's origin is the corner of the first cell.
Item {
    id: view

    required property BoardModel board
    required property real cell

    BoardRim {
        x: Math.round(view.board.rim.x * view.cell)
        y: x
        width: Math.round((view.board.rim.width + 2 * view.board.rim.x) * view.cell) - 2 * x
        height: Math.round((view.board.rim.height + 2 * view.board.rim.y) * view.cell) - 2 * y
        radius: Math.round(view.cell * 0.36)
        visible: !view.board.isTangram
    }
    Conditional {
        active: view.board.isTangram

        BoardPicture {
            objectName: "silhouette"
            x: Math.round(view.board.rim.x * view.cell)
            y: x
            width: Math.ceil(view.board.rim.width * view.cell)
            height: Math.ceil(view.board.rim.height * view.cell)
            puzzle: view.board.puzzle
            unit: view.cell
            origin: Qt.point(-x, -y)
        }
    }
    Repeater {
        model: view.board

        BoardCell {
            id: square

            required property bool fixed
            required property string face

            cell: view.cell
            raised: fixed
            radius: Math.round(view.cell * (face !== "" ? 0.24 : 0.11))
            tint: face !== "" ? Theme.die : fixed ? Theme.fixedCell : Theme.openCell
            Accessible.role: Accessible.Cell
            Accessible.name: (fixed ? qsTr("Row %1, column %2: fixed") : qsTr("Row %1, column %2: open")).arg(place.y + 1).arg(place.x + 1)

            Conditional {
                active: square.face !== ""

                Label {
                    width: square.width
                    height: square.height - 2 * square.gap
                    text: square.face
                    color: Theme.boardRim
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                    font.pixelSize: Math.max(6, Math.round(0.36 * view.cell))
                    font.weight: Font.Bold

                    EaseAnimation on scale {
                        from: 0
                        to: 1
                        duration: Theme.easeMs * (2 + (square.place.x + square.place.y) / 2)
                        easing.type: Easing.OutBack
                    }
                }
            }
        }
    }
}
