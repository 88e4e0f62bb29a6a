import QtQuick
import Baibian.Model

// Turns the mouse into calls on the hand. One area serves all chips, and asks their outlines which
// was hit. It is a MouseArea since a DragHandler would lose a right-click during a drag.
MouseArea {
    id: area

    required property Hand hand
    required property TableModel table
    required property point origin
    required property real cell

    readonly property bool dragging: hand.grip === Hand.Pointer
    property point pressedAt
    property bool hasMoved: false
    property bool flipsOnRelease: false
    property int wheelTravel: 0
    property bool overChip: false

    // A chip that turns or flips may leave the pointer behind. Until the pointer moves, it stays in reach.
    property int lastChip: -1
    property point lastPoint

    function toTable(x: real, y: real): point {
        return Qt.point((x - origin.x) / cell, (y - origin.y) / cell);
    }

    function isNear(place: point, x: real, y: real): bool {
        return Math.hypot(x - place.x, y - place.y) < 5;
    }

    function chipInReach(x: real, y: real): int {
        return lastChip === hand.selected && isNear(lastPoint, x, y) ? lastChip : -1;
    }

    function keepInReach(x: real, y: real): void {
        lastChip = hand.selected;
        lastPoint = Qt.point(x, y);
    }

    function turnAt(x: real, y: real, direction: int): void {
        if (!dragging) {
            const inReach = chipInReach(x, y);
            const chip = inReach >= 0 ? inReach : table.chipAt(toTable(x, y));
            if (chip < 0)
                return;
            hand.selected = chip;
        }
        hand.turn(direction);
        keepInReach(x, y);
    }

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    hoverEnabled: true
    preventStealing: true
    cursorShape: dragging ? Qt.ClosedHandCursor : overChip ? Qt.OpenHandCursor : Qt.ArrowCursor

    // Turning happens on the press: quick right-clicks are not all reported as clicks.
    onPressed: mouse => {
        if (mouse.button === Qt.RightButton) {
            turnAt(mouse.x, mouse.y, mouse.modifiers & Qt.ShiftModifier ? -1 : 1);
            return;
        }
        const place = toTable(mouse.x, mouse.y);
        const under = table.chipAt(place);
        hand.grab(under < 0 && flipsOnRelease ? chipInReach(mouse.x, mouse.y) : under, place);
        pressedAt = Qt.point(mouse.x, mouse.y);
        hasMoved = false;
        flipsOnRelease = false;
    }
    // A click and then a quick drag is reported as a double-click too, so the flip waits for the release.
    onDoubleClicked: mouse => {
        if (mouse.button === Qt.LeftButton)
            flipsOnRelease = true;
    }
    onPositionChanged: mouse => {
        if (!dragging) {
            overChip = table.chipAt(toTable(mouse.x, mouse.y)) >= 0;
        } else if (hasMoved || !isNear(pressedAt, mouse.x, mouse.y)) {
            hasMoved = true;
            flipsOnRelease = false;
            hand.dragTo(toTable(mouse.x, mouse.y));
        }
    }
    onReleased: mouse => {
        if (mouse.button !== Qt.LeftButton || !dragging)
            return;
        hand.drop();
        if (flipsOnRelease) {
            hand.flip();
            keepInReach(mouse.x, mouse.y);
        }
    }
    onCanceled: hand.drop()
    // A touchpad sends a notch in many small parts.
    onWheel: wheel => {
        const notch = 120;
        wheelTravel += wheel.angleDelta.y;
        while (Math.abs(wheelTravel) >= notch) {
            const sign = Math.sign(wheelTravel);
            wheelTravel -= sign * notch;
            turnAt(wheel.x, wheel.y, -sign);
        }
    }
}
