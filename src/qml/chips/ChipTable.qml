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
    readonly property rect rim: game.board.rim

    readonly property rect bounds: game.chipList.bounds
    // The cell size is an even number of pixels, so that a chip's centre falls on a whole pixel.
    readonly property real cell: bounds.width > 0 ? Math.max(4, 2 * Math.floor(Math.min(width / bounds.width, height / bounds.height, (width - roomBeside - 16) / rim.width, 160) / 2)) : 4
    readonly property point origin: Qt.point(Math.round(Math.min(width / 2 - (bounds.x + bounds.width / 2) * cell, width - roomBeside - rim.right * cell)), Math.round(height / 2 - (bounds.y + bounds.height / 2) * cell))

    objectName: "table"

    Binding {
        target: surface.game.input
        property: "view"
        when: surface.visible
        restoreMode: Binding.RestoreNone
        value: Qt.rect(-surface.origin.x / surface.cell, -surface.origin.y / surface.cell, surface.width / surface.cell, surface.height / surface.cell)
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
            cell: surface.cell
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
            model: surface.game.chipList

            Item {
                id: ghosts

                required property var art
                required property color color
                required property real radius
                required property var landing
                required property var target

                z: -1

                Repeater {
                    model: 2

                    ChipGhost {
                        required property int index

                        place: index === 0 ? ghosts.target : ghosts.landing
                        art: ghosts.art
                        color: ghosts.color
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
    }
    // The handles are clipped, so that their ring never crosses the header or the buttons.
    Item {
        anchors.fill: parent
        clip: true

        ChipHandles {
            readonly property var chip: surface.game.chipList.selection

            x: surface.origin.x + Math.round(chip.pivot.x * surface.cell)
            y: surface.origin.y + Math.round(chip.pivot.y * surface.cell)
            visible: chip.atRest
            input: surface.game.input
            pointer: tablePointer
            hasTarget: chip.hasTarget
            reach: chip.radius * surface.cell + 22
        }
    }
}
