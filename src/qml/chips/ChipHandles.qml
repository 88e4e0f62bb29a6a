import QtQuick
import Baibian.Model

// The ring around the selected chip, which can be dragged to turn it and has handles to turn and
// flip it. TablePointer passes the mouse on to it, so that a drag that starts on a handle can still
// reach the chip beneath.
ChipHandleRing {
    id: handles

    required property ChipInput input
    required property TablePointer pointer
    required property bool hasTarget

    function isOnRing(point: point): bool {
        return Math.abs(Math.hypot(point.x - x, point.y - y) - ringRadius) <= size / 3;
    }

    // Turns the chip as far as the pointer has gone round the ring's centre.
    function dragRing(from: point, to: point): void {
        dragAngle = Math.atan2(to.y - y, to.x - x) - Math.atan2(from.y - y, from.x - x);
        input.turnRingBy(dragAngle * 180 / Math.PI);
    }

    function releaseRing(): void {
        dragAngle = 0;
        input.releaseRing();
    }

    // Returns -1 (turn back), 0 (flip) or 1 (turn) for the handle at this point, or else NoHandle.
    function handleAt(point: point): int {
        for (const handle of [-1, 0, 1]) {
            const place = placeOf(handle, handlesAngle);
            if (Math.hypot(point.x - x - place.x, point.y - y - place.y) <= size / 2)
                return handle;
        }
        return ChipHandleRing.NoHandle;
    }

    function activate(handle: int): void {
        if (handle === 0)
            input.flip();
        else
            input.turn(handle);
    }

    function overlapCost(middle: real): real {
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
    // and hint outlines. The handlesAngle is not a binding, so that the handles hold still.
    function findRoom(): void {
        if (!visible || pointer?.handles !== handles)
            return;
        let least = Infinity;
        for (let step = 0; step < 24; ++step) {
            const middle = Math.ceil(step / 2) * (step % 2 ? 1 : -1) * Math.PI / 12;
            const cost = overlapCost(middle);
            if (cost < least) {
                least = cost;
                handlesAngle = middle;
            }
        }
    }

    litHandle: pointer.hoveredHandle
    lit: pointer.overRing || pointer.turningRing
    onActivated: handle => activate(handle)
    onXChanged: findRoom()
    onYChanged: findRoom()
    onVisibleChanged: findRoom()
    onRingRadiusChanged: findRoom()
    onHasTargetChanged: findRoom()
    Component.onCompleted: {
        pointer.handles = handles;
        findRoom();
    }
}
