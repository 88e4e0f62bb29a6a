pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The wooden board with its stones, and the mouse and key handling that picks a point.
Item {
    id: board

    required property PointModel points
    // A faint stone of this colour, "X" or "O", follows the pointer. It is empty if none may be played.
    property string nextStone
    // A screen that uses the arrow keys itself turns this off, and the cursor then needs Shift.
    property bool takesPlainArrows: true

    readonly property int side: points.side
    readonly property real pitch: wood.pitch
    property point cursor: Qt.point(7, 7)
    readonly property int cursorCell: Math.min(cursor.y, side - 1) * side + Math.min(cursor.x, side - 1)
    // This is true once the keys have moved the cursor, which is outlined only then.
    property bool byKeys: false
    // This is the point under the pointer or the keys' cursor, or -1.
    readonly property int aimedCell: byKeys || area.containsMouse ? cursorCell : -1

    // The picture of a crossing reaches this far beyond it, to hold the stone's shadow.
    readonly property real shadowRoom: Math.ceil(0.15 * pitch)

    signal picked(cell: int)

    function moveCursor(x: real, y: real): void {
        cursor = Qt.point(Math.max(0, Math.min(side - 1, Math.floor(x))), Math.max(0, Math.min(side - 1, Math.floor(y))));
    }

    height: width
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Board")
    Keys.onPressed: event => {
        const right = Number(event.key === Qt.Key_Right) - Number(event.key === Qt.Key_Left);
        const down = Number(event.key === Qt.Key_Down) - Number(event.key === Qt.Key_Up);
        const picks = event.key === Qt.Key_Space || event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        const moves = (right !== 0 || down !== 0) && (takesPlainArrows || (event.modifiers & Qt.ShiftModifier) !== 0);
        event.accepted = picks || moves;
        if (moves && byKeys)
            moveCursor(cursor.x + right, cursor.y + down);
        if (picks && !event.isAutoRepeat && aimedCell >= 0)
            picked(cursorCell);
        byKeys = byKeys || event.accepted;
    }

    // The crossings are made a moment later, since only the pointer and screen readers need them.
    OpeningDelay {
        id: opening
    }
    ScreenReaderText {
        id: lastStone

        text: ""
    }
    Shadow {
        anchors.fill: parent
        anchors.margins: -blur
        anchors.topMargin: 5 - blur
        anchors.bottomMargin: -5 - blur
        blur: 14
        radius: Theme.radius
        color: Theme.shadow
    }
    DiagramItem {
        id: wood

        anchors.fill: parent
        side: board.side
    }
    MouseArea {
        id: area

        objectName: "board"
        x: wood.margin - board.pitch / 2
        y: x
        width: board.side * board.pitch
        height: width
        hoverEnabled: true
        onPositionChanged: mouse => {
            board.byKeys = false;
            board.moveCursor(mouse.x / board.pitch, mouse.y / board.pitch);
        }
        onClicked: mouse => {
            board.forceActiveFocus();
            board.moveCursor(mouse.x / board.pitch, mouse.y / board.pitch);
            board.picked(board.cursorCell);
        }
        // The second click of a double-click must not play another stone.
        onDoubleClicked: mouse => mouse.accepted = true

        Repeater {
            model: board.points.nonBlankPoints

            PointItem {
                id: picture

                required point
                required property int cell
                required property bool hasMarker
                required property bool hasStone
                required property string description

                // Animates and announces a stone that has just been played, which always has a marker.
                function land(): void {
                    if (!hasStone || !hasMarker || !opening.hasPassed)
                        return;
                    landing.start();
                    // The cursor announces a stone on its own crossing.
                    lastStone.text = board.byKeys && cell === board.cursorCell ? "" : description;
                }

                x: cell % board.side * board.pitch - board.shadowRoom
                y: Math.floor(cell / board.side) * board.pitch - board.shadowRoom
                width: board.pitch + 2 * board.shadowRoom
                height: width
                pitch: board.pitch
                onHasStoneChanged: land()
                Component.onCompleted: land()

                EaseAnimation {
                    id: landing

                    target: picture
                    property: "scale"
                    from: 1.25
                    to: 1
                }
            }
        }
        Repeater {
            model: opening.hasPassed ? board.points : null

            Item {
                id: crossing

                required property int index
                required property bool isBlank
                required property string description

                x: index % board.side * board.pitch
                y: Math.floor(index / board.side) * board.pitch
                width: board.pitch
                height: width
                Accessible.role: Accessible.Cell
                Accessible.name: description
                Accessible.onPressAction: board.picked(index)

                Conditional {
                    active: crossing.index === board.aimedCell

                    Rectangle {
                        id: outline

                        objectName: "cursor"
                        width: board.pitch
                        height: width
                        radius: 0.2 * width
                        color: "transparent"
                        border.color: Theme.boardRim
                        border.width: board.byKeys && board.activeFocus ? 2 : 0

                        PointItem {
                            anchors.fill: parent
                            anchors.margins: -board.shadowRoom
                            pitch: board.pitch
                            mark: crossing.isBlank ? board.nextStone : ""
                            opacity: 0.45
                        }
                        ScreenReaderText {
                            text: outline.border.width > 0 ? crossing.description : ""
                        }
                    }
                }
            }
        }
    }
}
