pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The open board, as a still picture for the home screen.
Item {
    id: preview

    required property TictactoeGame game
    readonly property size grid: game.cells.size
    readonly property real pitch: Math.max(2, Math.floor(Math.min((width - 2 * Theme.smallGap) / grid.width, (height - 2 * Theme.smallGap) / grid.height)))
    readonly property real gap: pitch > 24 ? 4 : 1

    Rectangle {
        anchors.centerIn: parent
        width: preview.grid.width * preview.pitch + 2 * Theme.smallGap
        height: preview.grid.height * preview.pitch + 2 * Theme.smallGap
        radius: Theme.radius
        color: Theme.boardRim

        Repeater {
            model: preview.game.cells

            CellView {
                required property int index

                x: Theme.smallGap + index % preview.grid.width * preview.pitch + preview.gap / 2
                y: Theme.smallGap + Math.floor(index / preview.grid.width) * preview.pitch + preview.gap / 2
                width: preview.pitch - preview.gap
                height: width
                Accessible.ignored: true
            }
        }
    }
}
