pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The ring around the selected chip, with handles to turn and flip it. Its origin is the chip's
// pivot. TablePointer works the handles, so that a drag which starts on one reaches the chip beneath.
Item {
    id: handles

    required property Hand hand
    required property TablePointer pointer
    required property real reach
    required property bool hasTarget

    readonly property real size: 38
    readonly property real spread: Math.min(0.9, (size + 12) / reach)
    // Of the middle handle, clockwise from the top. Chosen once, so that the handles hold still.
    property real bearing: 0

    // The handles are -1 (turn back), 0 (flip) and 1 (turn), from left to right.
    function placeOf(handle: int, middle: real): point {
        const angle = middle + handle * spread * (Math.cos(middle) < -0.01 ? -1 : 1);
        return Qt.point(reach * Math.sin(angle), -reach * Math.cos(angle));
    }

    // The handle under a point of the table, or NaN.
    function handleAt(point: point): real {
        for (const handle of [-1, 0, 1]) {
            const place = placeOf(handle, bearing);
            if (Math.hypot(point.x - x - place.x, point.y - y - place.y) <= size / 2)
                return handle;
        }
        return NaN;
    }

    function work(handle: int): void {
        if (handle === 0)
            hand.flip();
        else
            hand.turn(handle);
    }

    function crowding(middle: real): real {
        let cost = 0;
        for (const handle of [-1, 0, 1]) {
            const place = placeOf(handle, middle);
            for (const [dx, dy] of [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]]) {
                const at = Qt.point(x + place.x + dx * size / 2, y + place.y + dy * size / 2);
                cost += !pointer.contains(at) ? 100 : pointer.chipAt(at.x, at.y) >= 0 ? 1 : pointer.table.isOnTarget(pointer.toTable(at.x, at.y)) ? 3 : 0;
            }
        }
        return cost;
    }

    // As near the top as they can be while they stay on the table and cover the fewest chips, and no hint.
    function findRoom(): void {
        if (!visible || pointer?.handles !== handles)
            return;
        let least = Infinity;
        for (let step = 0; step < 24; ++step) {
            const middle = Math.ceil(step / 2) * (step % 2 ? 1 : -1) * Math.PI / 12;
            const cost = crowding(middle);
            if (cost < least) {
                least = cost;
                bearing = middle;
            }
        }
    }

    onXChanged: findRoom()
    onYChanged: findRoom()
    onVisibleChanged: findRoom()
    onReachChanged: findRoom()
    onHasTargetChanged: findRoom()
    Component.onCompleted: {
        pointer.handles = handles;
        findRoom();
    }

    Rectangle {
        anchors.centerIn: parent
        width: 2 * Math.round(handles.reach)
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.mutedText
        border.width: 2
        opacity: 0.3
    }
    Repeater {
        model: 3

        Rectangle {
            id: handle

            required property int index
            readonly property point centre: handles.placeOf(index - 1, handles.bearing)

            objectName: ["turnBack", "flip", "turn"][index]
            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - height / 2)
            width: handles.size
            height: width
            radius: width / 2
            color: handles.pointer.hoveredHandle === index - 1 ? Theme.hover : Theme.surface
            border.color: Theme.line
            Accessible.role: Accessible.Button
            Accessible.name: [qsTr("Turn back"), qsTr("Flip"), qsTr("Turn")][index]
            Accessible.onPressAction: handles.work(index - 1)

            Icon {
                anchors.centerIn: parent
                name: ["turn-left", "flip", "turn-right"][handle.index]
                color: Theme.text
            }
        }
    }
}
