import QtQuick
import Baibian.Model

// Passes mouse gestures to ChipInput. One area serves all chips, and it is a MouseArea because a
// DragHandler would miss a right-click during a drag.
MouseArea {
    id: area

    required property ChipInput input
    required property ChipListModel chipList
    required property ChipHintPresenter hints
    required property point origin
    required property real cell

    readonly property bool dragging: input.grip === ChipInput.Pointer
    property point pressedAt
    property bool hasMoved: false
    property bool flipsOnRelease: false
    property int wheelTravel: 0
    property bool overChip: false

    // These are the selected chip's ChipHandles. The property is untyped, since the two files would
    // otherwise depend on each other.
    property var handles: null
    property int hoveredHandle: ChipHandleRing.NoHandle
    property int pressedHandle: ChipHandleRing.NoHandle
    property bool overRing: false
    property bool pressedRing: false
    property bool turningRing: false
    // The button is down on a free spot, so its release will send the selected chip there.
    property bool movesChipOnRelease: false
    // The last click moved or turned a chip, so a second click right after it must not flip that chip.
    property bool lastClickMovedChip: false

    // A chip that turns or flips may move out from under the pointer, so it stays the target until
    // the pointer moves.
    property int lastChip: -1
    property point lastPoint

    function toTable(x: real, y: real): point {
        return Qt.point((x - origin.x) / cell, (y - origin.y) / cell);
    }

    function chipAt(x: real, y: real): int {
        return chipList.chipAt(toTable(x, y));
    }

    function handleAt(x: real, y: real): int {
        return input.selected >= 0 && input.grip === ChipInput.Empty ? handles.handleAt(Qt.point(x, y)) : ChipHandleRing.NoHandle;
    }

    function isOnRing(x: real, y: real): bool {
        return input.selected >= 0 && input.grip === ChipInput.Empty && chipAt(x, y) < 0 && handles.isOnRing(Qt.point(x, y));
    }

    function hoverAt(x: real, y: real): void {
        overChip = chipAt(x, y) >= 0;
        overRing = hoveredHandle === ChipHandleRing.NoHandle && isOnRing(x, y);
        if (overChip || hoveredHandle !== ChipHandleRing.NoHandle)
            input.stopPreview();
        else
            input.previewMoveTo(toTable(x, y));
        hints.showWrongPlaceAt(toTable(x, y));
    }

    function endPress(): void {
        if (turningRing)
            handles.releaseRing();
        pressedHandle = ChipHandleRing.NoHandle;
        pressedRing = turningRing = movesChipOnRelease = false;
    }

    function isNear(place: point, x: real, y: real): bool {
        return Math.hypot(x - place.x, y - place.y) < 5;
    }

    function chipInReach(x: real, y: real): int {
        return lastChip === input.selected && isNear(lastPoint, x, y) ? lastChip : -1;
    }

    function keepInReach(x: real, y: real): void {
        lastChip = input.selected;
        lastPoint = Qt.point(x, y);
    }

    function turnAt(x: real, y: real, direction: int, modifiers: int): void {
        if (!dragging) {
            const inReach = chipInReach(x, y);
            const chip = inReach >= 0 ? inReach : chipAt(x, y);
            if (chip < 0)
                return;
            input.selected = chip;
        }
        input.turn(direction, Boolean(modifiers & Qt.ControlModifier));
        keepInReach(x, y);
    }

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    hoverEnabled: true
    preventStealing: true
    cursorShape: dragging || turningRing ? Qt.ClosedHandCursor : hoveredHandle !== ChipHandleRing.NoHandle ? Qt.PointingHandCursor : overChip || overRing ? Qt.OpenHandCursor : Qt.ArrowCursor

    // A chip turns on the press, because quick right-clicks are not all reported as clicks.
    onPressed: mouse => {
        if (mouse.button === Qt.RightButton) {
            turnAt(mouse.x, mouse.y, mouse.modifiers & Qt.ShiftModifier ? -1 : 1, mouse.modifiers);
            return;
        }
        const under = chipAt(mouse.x, mouse.y);
        const staysOnChip = flipsOnRelease && chipInReach(mouse.x, mouse.y) >= 0;
        pressedHandle = staysOnChip ? ChipHandleRing.NoHandle : handleAt(mouse.x, mouse.y);
        pressedRing = !staysOnChip && (isOnRing(mouse.x, mouse.y) || (pressedHandle !== ChipHandleRing.NoHandle && under < 0));
        movesChipOnRelease = pressedHandle === ChipHandleRing.NoHandle && under < 0 && !staysOnChip && input.grip === ChipInput.Empty;
        if (pressedHandle === ChipHandleRing.NoHandle && !movesChipOnRelease)
            input.grab(under < 0 && staysOnChip ? lastChip : under, toTable(mouse.x, mouse.y));
        pressedAt = Qt.point(mouse.x, mouse.y);
        hasMoved = false;
        flipsOnRelease = false;
    }
    // The flip waits for the release, because a click followed by a quick drag is also reported as
    // a double-click.
    onDoubleClicked: mouse => {
        if (mouse.button === Qt.LeftButton && dragging && !lastClickMovedChip)
            flipsOnRelease = true;
    }
    onPositionChanged: mouse => {
        const hasLeft = !isNear(pressedAt, mouse.x, mouse.y);
        if (pressedHandle !== ChipHandleRing.NoHandle && hasLeft && chipAt(pressedAt.x, pressedAt.y) >= 0) {
            pressedHandle = ChipHandleRing.NoHandle;
            input.grab(chipAt(pressedAt.x, pressedAt.y), toTable(pressedAt.x, pressedAt.y));
        }
        // Esc has ended the ring's turn if the input no longer knows of it.
        if (turningRing && !input.isTurningRing)
            endPress();
        turningRing = turningRing || (pressedRing && hasLeft);
        hoveredHandle = dragging || turningRing ? ChipHandleRing.NoHandle : handleAt(mouse.x, mouse.y);
        if (turningRing) {
            input.stopPreview();
            handles.dragRing(pressedAt, Qt.point(mouse.x, mouse.y));
        } else if (!dragging) {
            hoverAt(mouse.x, mouse.y);
        } else if (hasMoved || hasLeft) {
            hasMoved = true;
            flipsOnRelease = false;
            input.dragTo(toTable(mouse.x, mouse.y));
        }
    }
    onReleased: mouse => {
        if (mouse.button !== Qt.LeftButton)
            return;
        const sends = movesChipOnRelease && !turningRing;
        if (!turningRing && pressedHandle !== ChipHandleRing.NoHandle && pressedHandle === handleAt(mouse.x, mouse.y))
            handles.activate(pressedHandle);
        endPress();
        lastClickMovedChip = sends && input.moveSelectedTo(toTable(mouse.x, mouse.y));
        if (sends && !lastClickMovedChip)
            input.selected = -1;
        if (!dragging)
            return;
        input.drop();
        if (flipsOnRelease) {
            input.flip();
            keepInReach(mouse.x, mouse.y);
        } else if (!hasMoved) {
            lastClickMovedChip = hints.correctSelected();
        }
    }
    onExited: {
        overRing = false;
        input.stopPreview();
        hints.stopPointing();
    }
    onCanceled: {
        endPress();
        input.drop();
    }
    // The wheel's movement is summed, because a touchpad sends one notch in many small parts.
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
