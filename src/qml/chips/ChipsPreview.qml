pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The open level with its chips, as a still picture for the home screen.
Rectangle {
    id: preview

    required property ChipsGame game
    readonly property rect rim: game.board.rim
    readonly property rect table: game.chipList.bounds
    // The board stays large enough to recognise, even if the outer chips are then cut off.
    readonly property real cell: rim.width > 0 && table.width > 0 ? Math.max(2, Math.floor(Math.min(0.9 * height / rim.height, Math.max(width / table.width, 0.36 * width / rim.width)))) : 2

    radius: Theme.radius
    color: Theme.window
    clip: true

    // The roll of a race stays hidden, since nobody's clock runs here.
    Icon {
        anchors.centerIn: parent
        width: Math.round(0.6 * preview.height)
        height: width
        name: preview.game.race.isOnBoard ? "dice" : ""
        color: Theme.accent
    }
    Item {
        visible: !preview.game.race.isOnBoard
        x: Math.round(preview.width / 2 - (preview.rim.x + preview.rim.width / 2) * preview.cell)
        y: Math.round(preview.height / 2 - (preview.rim.y + preview.rim.height / 2) * preview.cell)

        BoardView {
            z: -1
            board: preview.game.board
            styleModel: preview.game.styleModel
            finished: preview.game.session.phase === Session.Finished
            cell: preview.cell
        }
        Repeater {
            model: preview.game.chipList

            Item {
                id: chip

                required property var art
                required property color color
                required property real radius
                required property point centre
                required property real degrees
                required property bool mirrored
                required property int zOrder

                x: centre.x * preview.cell
                y: centre.y * preview.cell
                z: zOrder

                ChipItem {
                    anchors.centerIn: parent
                    width: 2 * Math.ceil((chip.radius + 0.3) * preview.cell)
                    height: width
                    art: chip.art
                    color: chip.color
                    cellSize: preview.cell
                    degrees: chip.degrees
                    flip: chip.mirrored ? -1 : 1
                }
            }
        }
    }
}
