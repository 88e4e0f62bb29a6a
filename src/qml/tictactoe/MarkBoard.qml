pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The tic-tac-toe board, as large as `room` allows, with its mouse and key handling.
BoardRim {
    id: board

    required property TictactoeGame game
    required property size room
    readonly property CellModel cells: game.cells
    readonly property int columns: cells.size.width
    readonly property int rows: cells.size.height
    readonly property int rim: Math.round(Math.max(6, 0.022 * room.height))
    readonly property int pitch: Math.max(6, Math.floor(Math.min((room.width - 2 * rim) / columns, (room.height - 2 * rim) / rows)))
    readonly property int gap: Math.max(2, 2 * Math.round(0.028 * pitch))
    readonly property bool over: game.status.result !== ""
    property point cursor: Qt.point(Math.floor(columns / 2), Math.floor(rows / 2))
    readonly property int cursorCell: Math.min(cursor.y, rows - 1) * columns + Math.min(cursor.x, columns - 1)
    // This is true once the keys have moved the cursor, which is outlined only then.
    property bool byKeys: false
    property real endedAt

    // Starts a new game, unless this one has only just ended and the click or key was meant for a
    // cell.
    function proceed(): void {
        if (Date.now() - endedAt > 550)
            game.newPuzzle();
    }

    function moveCursor(right: int, down: int): void {
        if (byKeys || Theme.showsFocus)
            cursor = Qt.point(Math.max(0, Math.min(columns - 1, cursor.x + right)), Math.max(0, Math.min(rows - 1, cursor.y + down)));
        byKeys = true;
    }

    function confirm(repeats: bool): void {
        if (repeats)
            return;
        if (over) {
            proceed();
        } else {
            byKeys = true;
            game.mark(cursorCell);
        }
    }

    function pointAt(x: real, y: real): void {
        byKeys = false;
        cursor = Qt.point(Math.max(0, Math.floor(x / pitch)), Math.max(0, Math.floor(y / pitch)));
    }

    width: columns * pitch + 2 * rim
    height: rows * pitch + 2 * rim
    radius: rim + Math.min(rim, 0.11 * pitch)
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Board")
    onOverChanged: endedAt = Date.now()
    Keys.onLeftPressed: moveCursor(-1, 0)
    Keys.onRightPressed: moveCursor(1, 0)
    Keys.onUpPressed: moveCursor(0, -1)
    Keys.onDownPressed: moveCursor(0, 1)
    Keys.onSpacePressed: event => confirm(event.isAutoRepeat)
    Keys.onReturnPressed: event => confirm(event.isAutoRepeat)
    Keys.onEnterPressed: event => confirm(event.isAutoRepeat)

    Connections {
        function onSizeChanged(): void {
            board.cursor = Qt.point(Math.floor(board.cells.size.width / 2), Math.floor(board.cells.size.height / 2));
        }

        target: board.cells
    }
    MouseArea {
        id: area

        objectName: "board"
        anchors.fill: parent
        anchors.margins: board.rim
        enabled: !board.over
        hoverEnabled: true
        onPositionChanged: mouse => board.pointAt(mouse.x, mouse.y)
        onPressed: mouse => {
            board.forceActiveFocus();
            board.pointAt(mouse.x, mouse.y);
        }
        onClicked: board.game.mark(board.cursorCell)
        // The second click of a double-click, as on “play again”, must not mark a cell.
        onDoubleClicked: mouse => mouse.accepted = true

        Repeater {
            model: board.cells

            CellView {
                id: square

                required property int index
                readonly property bool aimedAt: index === board.cursorCell && (board.byKeys || area.containsMouse)
                readonly property string place: qsTr("Row %1, column %2").arg(Math.floor(index / board.columns) + 1).arg(index % board.columns + 1)

                x: index % board.columns * board.pitch + board.gap / 2
                y: Math.floor(index / board.columns) * board.pitch + board.gap / 2
                width: board.pitch - board.gap
                height: width
                offer: (hinted || aimedAt) && board.game.session.canAsk ? board.game.status.turn : ""
                dimmed: board.over && board.cells.hasWinningLine
                Accessible.name: place
                Accessible.onPressAction: board.game.mark(index)

                Conditional {
                    active: square.last || (square.aimedAt && board.byKeys)

                    ScreenReaderText {
                        text: `${square.place} ${square.mark || square.noteText}`
                    }
                }
            }
        }
        Rectangle {
            objectName: "cursor"
            x: board.cursorCell % board.columns * board.pitch - 1
            y: Math.floor(board.cursorCell / board.columns) * board.pitch - 1
            width: board.pitch + 2
            height: width
            visible: (board.byKeys || Theme.showsFocus) && board.activeFocus && !board.over
            radius: 0.11 * width + board.gap / 2
            color: "transparent"
            border.color: "white"
            border.width: board.pitch > 60 ? 3 : 2
        }
        Conditional {
            active: board.cells.hasWinningLine

            StrokeItem {
                // The line extends a little past the centres of the end cells.
                readonly property point beyond: Qt.point(0.36 * Math.sign(board.cells.lineTo.x - board.cells.lineFrom.x), 0.36 * Math.sign(board.cells.lineTo.y - board.cells.lineFrom.y))

                objectName: "strike"
                width: area.width
                height: area.height
                from: Qt.point((board.cells.lineFrom.x - beyond.x) * board.pitch, (board.cells.lineFrom.y - beyond.y) * board.pitch)
                to: Qt.point((board.cells.lineTo.x + beyond.x) * board.pitch, (board.cells.lineTo.y + beyond.y) * board.pitch)
                color: "white"
                thickness: Math.max(3, 0.065 * board.pitch)

                EaseAnimation on progress {
                    from: 0
                    to: 1
                    duration: 4 * Theme.easeMs
                    easing.type: Easing.InOutCubic
                }
            }
        }
    }
}
