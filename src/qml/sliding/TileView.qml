pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

Item {
    id: tile

    required property SlidingGame game
    required property real cell
    // This is how long the tile takes to slide by one cell. At 0 it jumps.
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
        active: tile.marked

        Rectangle {
            objectName: "marked"
            x: -3
            y: -3
            width: tile.cell + 6
            height: width
            radius: Math.min(14, width * 0.1)
            color: "transparent"
            border.color: Theme.gold
            border.width: Math.max(5, Math.round(0.06 * tile.cell))

            Rectangle {
                anchors.fill: parent
                anchors.margins: parent.border.width
                radius: parent.radius / 2
                color: "transparent"
                border.color: Theme.boardRim
                border.width: 3
            }
        }
    }
    Conditional {
        active: tile.arrow !== ""

        Rectangle {
            objectName: "hinted"
            width: tile.cell
            height: width
            radius: Math.min(14, width * 0.1)
            color: "transparent"
            border.color: "white"
            border.width: tile.game.guide.preferred ? 0 : 3

            Badge {
                // The arrow sits on the edge that faces the blank, where it hides neither the
                // picture nor the number.
                x: Math.round(tile.cell * (tile.arrow === "left" ? 0 : tile.arrow === "right" ? 1 : 0.5) - width / 2)
                y: Math.round(tile.cell * (tile.arrow === "up" ? 0 : tile.arrow === "down" ? 1 : 0.5) - width / 2)
                size: 2 * Math.round(Math.min(22, tile.cell * 0.3))
                color: Theme.accent
                border.color: "white"
                border.width: 2
                icon: tile.arrow
            }
        }
    }
}
