pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The well with its stack and its pieces. Its size follows from `cell`.
Item {
    id: view

    required property WellModel well
    required property int cell
    required property bool patterned
    property bool hidden: false
    // When rows are cleared, they first fade and shrink, and then the rows above them fall.
    readonly property real fade: Theme.hasMotion ? Math.min(1, well.clearProgress / 0.6) : 0
    readonly property real fall: Theme.hasMotion ? Math.pow(Math.max(0, well.clearProgress - 0.5) / 0.5, 2) : 0
    // The grid lines are slightly transparent, because opaque ones would make the renderer split
    // the background into 200 pieces.
    readonly property color lineColor: Qt.alpha(Theme.wellLine, 0.95)

    component Piece: BlocksItem {
        required property DrawnPiece piece

        x: piece.area.x * view.cell
        y: view.height - (piece.area.y + piece.area.height) * view.cell
        width: piece.area.width * view.cell
        height: piece.area.height * view.cell
        cells: piece.cells
        patterned: view.patterned
    }

    width: well.columns * cell
    height: well.shownRows * cell

    Rectangle {
        y: view.cell
        width: view.width
        height: view.height - y
        radius: 0.17 * view.cell
        color: Theme.well

        // This plain rectangle lets the software renderer skip what lies under it, which it cannot
        // do for a rounded one.
        Rectangle {
            anchors.fill: parent
            anchors.topMargin: Math.ceil(parent.radius)
            anchors.bottomMargin: Math.ceil(parent.radius)
            color: Theme.well
        }

        Repeater {
            model: view.hidden ? 0 : view.well.columns - 1

            Rectangle {
                required property int index

                x: (index + 1) * view.cell
                width: 1
                height: parent.height
                color: view.lineColor
            }
        }
        Repeater {
            model: view.hidden ? 0 : view.well.shownRows - 2

            Rectangle {
                required property int index

                y: (index + 1) * view.cell
                width: parent.width
                height: 1
                color: view.lineColor
            }
        }
    }
    Item {
        objectName: "stack"
        anchors.fill: parent
        visible: !view.hidden
        clip: true

        Repeater {
            model: view.well

            Item {
                id: row

                required property int index
                required property string cells
                required property bool clearing
                required property int drop

                y: view.height - Math.round((index + 1 - (clearing ? 0 : drop * view.fall)) * view.cell)
                width: view.width
                height: view.cell

                BlocksItem {
                    anchors.fill: parent
                    visible: /[A-Z]/.test(row.cells)
                    cells: row.cells
                    patterned: view.patterned
                    opacity: row.clearing ? Math.max(0, 1 - 3 * view.fade) : 1
                }
                Rectangle {
                    anchors.centerIn: parent
                    visible: row.clearing
                    width: row.width
                    height: row.clearing ? (row.height - 2) * (1 - view.fade * view.fade) : 0
                    radius: 0.17 * view.cell
                    color: "white"
                    opacity: row.clearing ? Math.min(0.9, 0.3 + 3 * view.fade) : 0
                }
            }
        }
        Piece {
            id: flash

            piece: view.well.lastLocked
            look: BlocksItem.Flash
            opacity: 0
        }
        // The ghost and the hint are hidden while rows are being cleared, since they mark places in
        // the cleared stack.
        Piece {
            objectName: "ghost"
            piece: view.well.ghost
            look: BlocksItem.Ghost
            visible: view.well.clearProgress === 0
        }
        Piece {
            objectName: "piece"
            piece: view.well.piece
        }
        Piece {
            objectName: "outline"
            piece: view.well.hint
            look: BlocksItem.Outline
            visible: cells !== "" && view.well.clearProgress === 0
        }
    }
    EaseAnimation {
        id: landing

        target: flash
        property: "opacity"
        from: 0.45
        to: 0
        duration: 2 * Theme.easeMs
    }
    Connections {
        function onLanded(): void {
            landing.restart();
        }

        target: view.well
    }
}
