pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

Item {
    id: tile

    required property SlidingGame game
    required property real cell
    // This is how long a slide takes. At 0 the tile jumps.
    required property int travelMs

    required property int number
    required property bool held
    required property point place
    required property bool present
    required property string arrow
    required property bool marked
    required property bool finished

    readonly property bool glides: !held && travelMs > 0
    readonly property real gap: cell < 60 ? 1 : 2

    readonly property string where: qsTr("Row %1, column %2").arg(Math.round(place.y) + 1).arg(Math.round(place.x) + 1)
    // The position is animated in cells, so that resizing the window starts no animation.
    property real column: place.x
    property real row: place.y

    signal arrived(news: string)

    x: Math.round(column * cell)
    y: Math.round(row * cell)
    z: arrow !== "" ? 2 : marked ? 1 : 0
    width: cell
    height: cell
    visible: present
    opacity: present ? 1 : 0
    Accessible.role: Accessible.Cell
    Accessible.name: qsTr("Tile %1").arg(number)
    Accessible.description: where
    onWhereChanged: arrived(`${Accessible.name}: ${where}`)

    Behavior on column {
        enabled: tile.glides

        EaseAnimation {
            duration: tile.travelMs
        }
    }
    Behavior on row {
        enabled: tile.glides

        EaseAnimation {
            duration: tile.travelMs
        }
    }
    Behavior on opacity {
        EaseAnimation {
            duration: 6 * Theme.easeMs
            easing.type: Easing.InOutQuad
        }
    }

    PictureItem {
        anchors.fill: parent
        anchors.margins: tile.gap
        art: tile.game.tilePicture.art
        tile: tile.number
        opacity: tile.finished ? 0.45 : 1
    }
    Conditional {
        active: tile.marked || tile.arrow !== ""

        TileMarks {
            width: tile.cell
            height: tile.cell
            marked: tile.marked
            arrow: tile.arrow
            guide: tile.game.guide
        }
    }
}
