pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The ring around the selected chip, with handles to turn and flip it. Its origin is the chip's
// pivot. TablePointer handles their clicks, so that a drag that starts on a handle can still reach
// the chip beneath.
Item {
    id: handles

    required property ChipInput input
    required property TablePointer pointer
    required property real reach
    required property bool hasTarget

    readonly property real size: 38
    readonly property real spread: Math.min(0.9, (size + 12) / reach)
    // This is the angle of the middle handle, clockwise from the top. It is not a binding, so that
    // the handles hold still.
    property real bearing: 0

    // Returns the position of a handle: -1 turns back, 0 flips and 1 turns.
    function placeOf(handle: int, middle: real): point {
        const angle = middle + handle * spread * (Math.cos(middle) < -0.01 ? -1 : 1);
        return Qt.point(reach * Math.sin(angle), -reach * Math.cos(angle));
    }

    // Returns -1 (turn back), 0 (flip) or 1 (turn) for the handle at this point, or NaN if there is none.
    function handleAt(point: point): real {
        for (const handle of [-1, 0, 1]) {
            const place = placeOf(handle, bearing);
            if (Math.hypot(point.x - x - place.x, point.y - y - place.y) <= size / 2)
                return handle;
        }
        return NaN;
    }

    function activate(handle: int): void {
        if (handle === 0)
            input.flip();
        else
            input.turn(handle);
    }

    function crowding(middle: real): real {
        let cost = 0;
        for (const handle of [-1, 0, 1]) {
            const place = placeOf(handle, middle);
            for (const [dx, dy] of [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]]) {
                const at = Qt.point(x + place.x + dx * size / 2, y + place.y + dy * size / 2);
                cost += !pointer.contains(at) ? 100 : pointer.chipAt(at.x, at.y) >= 0 ? 1 : pointer.chipList.isOnTarget(pointer.toTable(at.x, at.y)) ? 3 : 0;
            }
        }
        return cost;
    }

    // Puts the handles as near the top as possible, while keeping them on the table and off chips
    // and hint outlines.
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
            Accessible.onPressAction: handles.activate(index - 1)

            Icon {
                anchors.centerIn: parent
                name: ["turn-left", "flip", "turn-right"][handle.index]
                color: Theme.text
            }
        }
    }
}
