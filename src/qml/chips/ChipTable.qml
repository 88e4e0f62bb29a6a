pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The Chips board with the chips around it, as large as fits.
FocusScope {
    id: surface

    required property ChipsGame game
    property bool keysInUse: false
    // This much room is kept free on the right of the board, which moves or shrinks if necessary.
    property real roomBeside: 0
    // The ring around a chip may reach this far above and below the table, where no control lies.
    property real ringOverhang: 0
    readonly property rect ringArea: Qt.rect(0, -ringOverhang, width, height + 2 * ringOverhang)
    readonly property rect rim: game.board.rim

    readonly property rect bounds: game.chipList.bounds
    // The cell size is an even number of pixels, so that a chip's centre falls on a whole pixel.
    readonly property real cell: bounds.width > 0 ? Math.max(4, 2 * Math.floor(Math.min(width / bounds.width, height / bounds.height, (width - roomBeside - 16) / rim.width, 120) / 2)) : 4
    readonly property point origin: Qt.point(Math.round(Math.min(width / 2 - (bounds.x + bounds.width / 2) * cell, width - roomBeside - rim.right * cell)), Math.round(height / 2 - (bounds.y + bounds.height / 2) * cell))

    objectName: "table"

    Binding {
        target: surface.game.input
        property: "view"
        when: surface.visible
        restoreMode: Binding.RestoreNone
        value: Qt.rect(-surface.origin.x / surface.cell, -surface.origin.y / surface.cell, surface.width / surface.cell, surface.height / surface.cell)
    }
    OpeningDelay {
        id: opening
    }
    TableKeys {
        id: keys

        anchors.fill: parent
        focus: true
        game: surface.game
        onUsed: surface.keysInUse = true
    }
    TablePointer {
        id: tablePointer

        anchors.fill: parent
        enabled: !keys.finished
        input: surface.game.input
        chipList: surface.game.chipList
        hints: surface.game.hints
        origin: surface.origin
        cell: surface.cell
        onPressedChanged: {
            if (pressed) {
                keys.forceActiveFocus();
                surface.keysInUse = false;
            }
        }
    }

    Item {
        x: surface.origin.x
        y: surface.origin.y

        BoardView {
            z: -1
            board: surface.game.board
            styleModel: surface.game.styleModel
            finished: keys.finished
            cell: surface.cell
        }
        AreaMark {
            objectName: "litArea"
            z: -1
            lit: true
            area: surface.game.hints.litArea
            cellSize: surface.cell
        }
        AreaMark {
            objectName: "shadedArea"
            z: -1
            area: surface.game.hints.shadedArea
            cellSize: surface.cell
        }

        Item {
            x: Math.round(surface.rim.x * surface.cell)
            y: x
            width: Math.round(surface.rim.width * surface.cell)
            height: Math.round(surface.rim.height * surface.cell)
            z: -1

            FocusRing {
                innerRadius: 0.36 * surface.cell
                visible: Theme.showsFocus && keys.activeFocus && surface.game.input.selected < 0
            }
        }
        Repeater {
            model: opening.hasPassed ? surface.game.chipList : null

            Item {
                id: ghosts

                required property var art
                required property color color
                required property real radius
                required property var landing
                required property var target
                required property var wrongPlace

                z: -1

                Repeater {
                    model: 3

                    ChipGhost {
                        required property int index

                        place: [ghosts.target, ghosts.landing, ghosts.wrongPlace][index]
                        art: ghosts.art
                        color: ghosts.color
                        isWrong: index === 2
                        radius: ghosts.radius
                        cellSize: surface.cell
                    }
                }
            }
        }
        Repeater {
            model: surface.game.chipList

            ChipView {
                game: surface.game
                cell: surface.cell
                showsFocus: surface.keysInUse
            }
        }
        Conditional {
            active: opening.hasPassed && surface.game.demo.running && surface.visible

            HandDemo {
                z: 200
                gestureDemo: surface.game.demo
                cell: surface.cell
                ringArea: Qt.rect(-surface.origin.x, surface.ringArea.y - surface.origin.y, surface.ringArea.width, surface.ringArea.height)
            }
        }
    }
    Conditional {
        active: opening.hasPassed || surface.game.input.selected >= 0

        ChipHandles {
            readonly property var chip: surface.game.chipList.selection

            pivot: Qt.point(surface.origin.x + chip.pivot.x * surface.cell, surface.origin.y + chip.pivot.y * surface.cell)
            chipRadius: chip.radius * surface.cell
            area: surface.ringArea
            visible: chip.atRest
            input: surface.game.input
            pointer: tablePointer
            hasTarget: chip.hasTarget
        }
    }
}
