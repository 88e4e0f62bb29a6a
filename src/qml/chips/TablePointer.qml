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

    // Those of the selected chip. Not typed, since the two files would name each other.
    property var handles: null
    property real hoveredHandle: NaN
    property real pressedHandle: NaN

    // A chip that turns or flips may leave the pointer behind. Until the pointer moves, it stays in reach.
    property int lastChip: -1
    property point lastPoint

    function toTable(x: real, y: real): point {
        return Qt.point((x - origin.x) / cell, (y - origin.y) / cell);
    }

    function chipAt(x: real, y: real): int {
        return table.chipAt(toTable(x, y));
    }

    function handleAt(x: real, y: real): real {
        return hand.selected >= 0 && hand.grip === Hand.Empty ? handles.handleAt(Qt.point(x, y)) : NaN;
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

    function turnAt(x: real, y: real, direction: int, modifiers: int): void {
        if (!dragging) {
            const inReach = chipInReach(x, y);
            const chip = inReach >= 0 ? inReach : chipAt(x, y);
            if (chip < 0)
                return;
            hand.selected = chip;
        }
        hand.turn(direction, Boolean(modifiers & Qt.ControlModifier));
        keepInReach(x, y);
    }

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    hoverEnabled: true
    preventStealing: true
    cursorShape: dragging ? Qt.ClosedHandCursor : !isNaN(hoveredHandle) ? Qt.PointingHandCursor : overChip ? Qt.OpenHandCursor : Qt.ArrowCursor

    // Turning happens on the press: quick right-clicks are not all reported as clicks.
    onPressed: mouse => {
        if (mouse.button === Qt.RightButton) {
            turnAt(mouse.x, mouse.y, mouse.modifiers & Qt.ShiftModifier ? -1 : 1, mouse.modifiers);
            return;
        }
        const under = chipAt(mouse.x, mouse.y);
        const staysOnChip = flipsOnRelease && chipInReach(mouse.x, mouse.y) >= 0;
        pressedHandle = staysOnChip ? NaN : handleAt(mouse.x, mouse.y);
        if (isNaN(pressedHandle))
            hand.grab(under < 0 && staysOnChip ? lastChip : under, toTable(mouse.x, mouse.y));
        pressedAt = Qt.point(mouse.x, mouse.y);
        hasMoved = false;
        flipsOnRelease = false;
    }
    // A click and then a quick drag is reported as a double-click too, so the flip waits for the release.
    onDoubleClicked: mouse => {
        if (mouse.button === Qt.LeftButton && dragging)
            flipsOnRelease = true;
    }
    onPositionChanged: mouse => {
        const hasLeft = !isNear(pressedAt, mouse.x, mouse.y);
        if (!isNaN(pressedHandle) && hasLeft && chipAt(pressedAt.x, pressedAt.y) >= 0) {
            pressedHandle = NaN;
            hand.grab(chipAt(pressedAt.x, pressedAt.y), toTable(pressedAt.x, pressedAt.y));
        }
        hoveredHandle = dragging ? NaN : handleAt(mouse.x, mouse.y);
        if (!dragging) {
            overChip = chipAt(mouse.x, mouse.y) >= 0;
        } else if (hasMoved || hasLeft) {
            hasMoved = true;
            flipsOnRelease = false;
            hand.dragTo(toTable(mouse.x, mouse.y));
        }
    }
    onReleased: mouse => {
        if (mouse.button !== Qt.LeftButton)
            return;
        if (pressedHandle === handleAt(mouse.x, mouse.y))
            handles.work(pressedHandle);
        pressedHandle = NaN;
        if (!dragging)
            return;
        hand.drop();
        if (flipsOnRelease) {
            hand.flip();
            keepInReach(mouse.x, mouse.y);
        }
    }
    onCanceled: {
        pressedHandle = NaN;
        hand.drop();
    }
    // A touchpad sends a notch in many small parts.
    onWheel: wheel => {
        const notch = 120;
        wheelTravel += wheel.angleDelta.y;
        while (Math.abs(wheelTravel) >= notch) {
            const sign = Math.sign(wheelTravel);
            wheelTravel -= sign * notch;
            turnAt(wheel.x, wheel.y, -sign, wheel.modifiers);
        }
    }
}
