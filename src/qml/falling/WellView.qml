pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The well with its stack and pieces. Its size follows from `cell`.
Item {
    id: view

    required property WellModel well
    required property int cell
    required property bool patterned
    property bool hidden: false
    // Full rows light up and shrink, and then those above them fall.
    readonly property real fade: Theme.hasMotion ? Math.min(1, well.clearProgress / 0.6) : 0
    readonly property real fall: Theme.hasMotion ? Math.pow(Math.max(0, well.clearProgress - 0.5) / 0.5, 2) : 0
    // Not quite opaque, or the renderer would cut what lies under the lines into 200 pieces.
    readonly property color lineColor: Qt.alpha(Theme.wellLine, 0.95)

    component Piece: Blocks {
        required property Figure figure

        x: figure.area.x * view.cell
        y: view.height - (figure.area.y + figure.area.height) * view.cell
        width: figure.area.width * view.cell
        height: figure.area.height * view.cell
        cells: figure.cells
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

        // The software renderer skips what lies under a plain rectangle, but not under a rounded one.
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

                Blocks {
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

            figure: view.well.lastLocked
            look: Blocks.Flash
            opacity: 0
        }
        // Both wait for the stack to settle, since they mark places in the settled one.
        Piece {
            objectName: "ghost"
            figure: view.well.ghost
            look: Blocks.Ghost
            visible: view.well.clearProgress === 0
        }
        Piece {
            objectName: "piece"
            figure: view.well.piece
        }
        Piece {
            objectName: "outline"
            figure: view.well.hint
            look: Blocks.Outline
            visible: cells !== "" && view.well.clearProgress === 0
        }
    }
    Ease {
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
