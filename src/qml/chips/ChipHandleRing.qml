pragma ComponentBehavior: Bound

import QtQuick
import Baibian.View

// Draws the ring around a chip, with its three handles. Its origin is the ring's centre. Near the
// edge of `area` the ring moves inwards, so that all of it shows.
Item {
    id: ring

    // The handles are numbered from -1 to 1, and this number stands for none of them.
    enum Handle {
        NoHandle = 2
    }

    required property point pivot
    required property real chipRadius
    required property rect area
    // This is the angle of the middle handle, clockwise from the top.
    property real handlesAngle: 0
    // The handles are shown this much farther round while the ring is being dragged.
    property real dragAngle: 0
    property int litHandle: ChipHandleRing.NoHandle
    property bool lit: false
    // The ring that the moving hand shows is not interactive, so screen readers skip it.
    property bool isInteractive: true

    readonly property real size: 38
    readonly property real ringRadius: Math.min(chipRadius + 22, Math.min(area.width, area.height) / 2 - Theme.tinyGap)
    readonly property real edgeMargin: ringRadius + Theme.tinyGap
    readonly property real angleBetweenHandles: Math.min(0.9, (size + 12) / ringRadius)

    signal activated(handle: int)

    // Returns the position of a handle: -1 turns back, 0 flips and 1 turns.
    function placeOf(handle: int, middle: real): point {
        const angle = middle + dragAngle + handle * angleBetweenHandles * (Math.cos(middle) < -0.01 ? -1 : 1);
        return Qt.point(ringRadius * Math.sin(angle), -ringRadius * Math.cos(angle));
    }

    x: Math.round(Math.max(area.left + edgeMargin, Math.min(area.right - edgeMargin, pivot.x)))
    y: Math.round(Math.max(area.top + edgeMargin, Math.min(area.bottom - edgeMargin, pivot.y)))

    Rectangle {
        objectName: ring.isInteractive ? "ring" : ""
        anchors.centerIn: parent
        width: 2 * Math.round(ring.ringRadius) + border.width
        height: width
        radius: width / 2
        color: "transparent"
        border.color: ring.lit ? Theme.accent : Theme.ring
        border.width: 6
        opacity: ring.lit ? 0.85 : 0.55
    }
    Repeater {
        model: 3

        Rectangle {
            id: handle

            required property int index
            readonly property point centre: ring.placeOf(index - 1, ring.handlesAngle)

            objectName: ring.isInteractive ? ["turnBack", "flip", "turn"][index] : ""
            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - height / 2)
            width: ring.size
            height: width
            radius: width / 2
            color: ring.litHandle === index - 1 ? Theme.hover : Theme.surface
            border.color: ring.litHandle === index - 1 ? Theme.accent : Theme.ring
            border.width: 2
            Accessible.ignored: !ring.isInteractive
            Accessible.role: Accessible.Button
            Accessible.name: [qsTr("Turn back"), qsTr("Flip"), qsTr("Turn")][index]
            Accessible.onPressAction: ring.activated(index - 1)

            Icon {
                anchors.centerIn: parent
                name: ["turn-left", "flip", "turn-right"][handle.index]
                color: Theme.text
            }
        }
    }
}
