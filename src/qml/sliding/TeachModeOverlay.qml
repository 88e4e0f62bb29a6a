pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// What Teach me draws over the tiles: the places that are wanted, and the hand that shows a move.
Item {
    id: marks

    required property TeachModeController guide
    required property real cell

    Repeater {
        model: marks.guide.targets

        Rectangle {
            id: target

            required property var modelData

            objectName: "target"
            x: modelData.place.x * marks.cell
            y: modelData.place.y * marks.cell
            width: marks.cell
            height: width
            radius: Math.min(14, width * 0.1)
            color: "transparent"
            border.color: "white"
            border.width: marks.cell < 60 ? 2 : 3
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("Place for tile %1: row %2, column %3").arg(modelData.tile).arg(modelData.place.y + 1).arg(modelData.place.x + 1)

            Rectangle {
                anchors.right: parent.right
                anchors.top: parent.top
                anchors.margins: marks.cell < 60 ? -Theme.smallGap : Math.round(0.06 * marks.cell)
                width: Math.round(Math.min(56, Math.max(18, 0.36 * marks.cell)))
                height: width
                radius: width / 2
                color: Theme.gold
                border.color: Theme.boardRim
                border.width: 2

                Label {
                    anchors.centerIn: parent
                    text: target.modelData.tile.toString()
                    color: Theme.boardRim
                    font.pixelSize: Math.round(0.5 * parent.height)
                    font.weight: Font.Bold
                    Accessible.ignored: true
                }
            }
        }
    }

    Conditional {
        active: marks.guide.showsHand

        // The icon is placed so that its fingertip is on the tile.
        Icon {
            id: hand

            property real progress: 0
            readonly property point from: marks.guide.handFrom
            readonly property point to: marks.guide.handTo

            objectName: "hand"
            x: (from.x + 0.5 + 0.8 * progress * (to.x - from.x)) * marks.cell - 0.375 * width
            y: (from.y + 0.62 + 0.8 * progress * (to.y - from.y)) * marks.cell - 0.08 * height
            width: Math.min(76, 1.1 * marks.cell)
            height: width
            name: "hand"
            color: Theme.boardRim
            onFromChanged: gesture.restart()
            Component.onCompleted: gesture.restart()

            SequentialAnimation {
                id: gesture

                loops: 4

                // The hand rests by animating to where it is, because PauseAnimation can make Qt 6.4 warn.
                NumberAnimation {
                    target: hand
                    property: "progress"
                    from: 0
                    to: 0
                    duration: 450
                }
                NumberAnimation {
                    target: hand
                    property: "progress"
                    to: Theme.hasMotion ? 1 : 0
                    duration: 650
                    easing.type: Easing.InOutQuad
                }
                NumberAnimation {
                    target: hand
                    property: "progress"
                    to: Theme.hasMotion ? 1 : 0
                    duration: 350
                }
                PropertyAction {
                    target: hand
                    property: "progress"
                    value: 0
                }
            }
        }
    }
}
