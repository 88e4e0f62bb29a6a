pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The open board, as a still picture for the home screen.
Item {
    id: preview

    required property SlidingGame game
    readonly property size grid: game.tiles.size
    readonly property real cell: Math.max(2, Math.floor(Math.min((width - 2 * Theme.smallGap) / grid.width, (height - 2 * Theme.smallGap) / grid.height)))

    Rectangle {
        anchors.centerIn: parent
        width: preview.grid.width * preview.cell + 2 * Theme.smallGap
        height: preview.grid.height * preview.cell + 2 * Theme.smallGap
        radius: Theme.radius
        color: Theme.boardRim

        Repeater {
            model: preview.game.tiles

            PictureItem {
                required property int number
                required property point place
                // A paused game shows its goal, so that it cannot be studied while the clock stands.
                readonly property point shownPlace: preview.game.paused ? Qt.point((number - 1) % preview.grid.width, Math.floor((number - 1) / preview.grid.width)) : place

                x: Theme.smallGap + shownPlace.x * preview.cell + 1
                y: Theme.smallGap + shownPlace.y * preview.cell + 1
                width: preview.cell - 2
                height: width
                visible: number < preview.grid.width * preview.grid.height
                art: preview.game.tilePicture.art
                tile: number
            }
        }
    }
}
