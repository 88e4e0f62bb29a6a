pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The board as it is before the first move. This item's origin is the corner of the first cell.
Item {
    id: view

    required property BoardModel board
    required property real cell
    property TangramStyleController styleModel
    property bool finished: false

    component AxisLabel: Label {
        required property int index
        required property string modelData

        text: modelData
        color: Theme.mutedText
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        font.weight: Font.DemiBold
    }

    BoardRim {
        x: Math.round(view.board.rim.x * view.cell)
        y: x
        width: Math.round((view.board.rim.width + 2 * view.board.rim.x) * view.cell) - 2 * x
        height: Math.round((view.board.rim.height + 2 * view.board.rim.y) * view.cell) - 2 * y
        radius: Math.round(view.cell * 0.36)
        visible: !view.board.isTangram
    }
    Repeater {
        model: view.board

        BoardCell {
            required property bool fixed
            required property bool given
            required property list<string> faces

            cell: view.cell
            raised: fixed && faces.length === 0
            Accessible.role: Accessible.Cell
            Accessible.name: (given ? qsTr("Row %1, column %2: given chip") : fixed ? qsTr("Row %1, column %2: fixed") : qsTr("Row %1, column %2: open")).arg(place.y + 1).arg(place.x + 1)
        }
    }
    // The dice come after all cells, so that a rolling die passes over them.
    Repeater {
        model: view.board.hasDice ? view.board : null

        Item {
            id: square

            required property point place
            required property list<string> faces

            Conditional {
                active: square.faces.length > 0

                DieView {
                    place: square.place
                    faces: square.faces
                    cell: view.cell
                }
            }
        }
    }
    Conditional {
        active: view.board.isTangram || view.board.hasGivenChips

        BoardLayer {
            objectName: view.board.isTangram ? "silhouette" : "givenChips"
            x: Math.round(view.board.rim.x * view.cell)
            y: x
            width: Math.ceil(view.board.rim.width * view.cell)
            height: Math.ceil(view.board.rim.height * view.cell)
            puzzle: view.board.puzzle
            solution: view.styleModel?.solution ?? false
            tangramStyle: view.styleModel?.style ?? 0
            finished: view.finished
            unit: view.cell
            origin: Qt.point(-x, -y)
        }
    }
    Repeater {
        model: view.board.rowLabels

        AxisLabel {
            x: Math.round((view.board.rim.x - 0.5) * view.cell)
            y: index * view.cell
            width: 0.5 * view.cell
            height: view.cell
            font.pixelSize: Math.max(6, Math.round(0.3 * view.cell))
        }
    }
    Repeater {
        model: view.board.columnLabels

        AxisLabel {
            x: index * view.cell
            y: Math.round((view.board.rim.y - 0.5) * view.cell)
            width: view.cell
            height: 0.5 * view.cell
            font.pixelSize: Math.max(6, Math.round(0.3 * view.cell))
        }
    }
}
