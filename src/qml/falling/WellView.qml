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
    // These rows have just been cleared. A fading line marks each, over the stack as it now is.
    property var clearedRows: []
    property real clearGlow: 0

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

    EmptyWellItem {
        y: view.cell
        width: view.width
        height: view.height - y
        cell: view.cell
        showsLines: !view.hidden
    }
    Item {
        objectName: "stack"
        anchors.fill: parent
        visible: !view.hidden
        clip: true

        Repeater {
            model: view.hidden ? null : view.well

            BlocksItem {
                required property int index
                required property var model

                y: view.height - (index + 1) * view.cell
                width: view.width
                height: view.cell
                visible: /[A-Z]/.test(cells)
                cells: model.cells
                patterned: view.patterned
            }
        }
        Repeater {
            model: view.hidden ? 0 : 4

            Rectangle {
                required property int index

                y: view.height - ((view.clearedRows[index] ?? 0) + 0.5) * view.cell - height / 2
                width: view.width
                height: visible ? Math.round(view.cell * view.clearGlow) : 0
                visible: view.clearGlow > 0 && index < view.clearedRows.length
                color: Qt.alpha("white", 0.7 * view.clearGlow)
            }
        }

        Piece {
            id: flash

            piece: view.well.lastLocked
            look: BlocksItem.Flash
            opacity: 0
        }
        Piece {
            objectName: "ghost"
            piece: view.well.ghost
            look: BlocksItem.Ghost
        }
        Piece {
            objectName: "piece"
            piece: view.well.piece
        }
        Piece {
            objectName: "outline"
            piece: view.well.hint
            look: BlocksItem.Outline
            visible: cells !== ""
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
    EaseAnimation {
        id: clearing

        target: view
        property: "clearGlow"
        from: 1
        to: 0
        duration: 2 * Theme.easeMs
    }
    Connections {
        function onCleared(rows: var): void {
            view.clearedRows = rows;
            clearing.restart();
        }
        function onLanded(): void {
            landing.restart();
        }

        target: view.well
    }
}
