pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The grid that the player paints in the editor, as large as fits.
Item {
    id: view

    required property GridEditModel gridEdit
    readonly property real rim: 0.26
    readonly property real cell: Math.max(4, Math.floor(Math.min(width / (gridEdit.columns + 2 * rim), height / (gridEdit.rows + 2 * rim), 84)))
    property point wanted
    readonly property point cursor: Qt.point(Math.min(wanted.x, gridEdit.columns - 1), Math.min(wanted.y, gridEdit.rows - 1))
    property bool pointerInUse: false
    property bool keysInUse: false
    property bool strokeIsOn: false

    function step(columns: int, rows: int, modifiers: int): void {
        if (modifiers & Qt.ControlModifier) {
            gridEdit.shift(columns, rows);
            return;
        }
        const paints = Boolean(modifiers & Qt.ShiftModifier);
        if (paints && !strokeIsOn)
            gridEdit.beginStroke(cursor.x, cursor.y);
        strokeIsOn = paints;
        wanted = Qt.point(Math.max(0, cursor.x + columns), Math.max(0, cursor.y + rows));
        if (paints)
            gridEdit.strokeTo(cursor.x, cursor.y);
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Board")
    onActiveFocusChanged: pointerInUse = pointer.pressed
    Keys.onPressed: event => {
        const columns = Number(event.key === Qt.Key_Right) - Number(event.key === Qt.Key_Left);
        const rows = Number(event.key === Qt.Key_Down) - Number(event.key === Qt.Key_Up);
        if (columns !== 0 || rows !== 0) {
            step(columns, rows, event.modifiers);
        } else if ([Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key)) {
            gridEdit.beginStroke(cursor.x, cursor.y);
            strokeIsOn = true;
        } else if (event.key >= Qt.Key_1 && event.key <= Qt.Key_4) {
            gridEdit.brush = event.key - Qt.Key_1;
            strokeIsOn = false;
        } else {
            return;
        }
        event.accepted = true;
        pointerInUse = false;
        keysInUse = true;
    }

    Item {
        id: grid

        objectName: "grid"
        anchors.centerIn: parent
        width: view.gridEdit.columns * view.cell
        height: view.gridEdit.rows * view.cell

        BoardRim {
            anchors.fill: parent
            anchors.margins: -Math.round(view.rim * view.cell)
            radius: Math.round(view.cell * 0.36)
        }
        Repeater {
            model: view.gridEdit

            BoardCell {
                id: square

                required property int paint
                required property bool wouldChange
                required property string name

                cell: view.cell
                raised: paint === GridEditModel.Fixed
                tint: paint === GridEditModel.Absent ? Theme.boardRim : raised ? Theme.fixedCell : Theme.openCell
                color: paint === GridEditModel.Absent ? Theme.boardRim : Qt.darker(tint, 1.28)
                Accessible.role: Accessible.Cell
                Accessible.name: name

                Conditional {
                    active: view.activeFocus && !view.pointerInUse && square.place === view.cursor

                    ScreenReaderText {
                        text: square.name
                    }
                }

                // This is a dot on an absent cell, or a ring on a cell whose change would make the
                // level solvable.
                Rectangle {
                    anchors.centerIn: parent
                    width: 2 * Math.max(1, Math.round(view.cell * (square.wouldChange ? 0.26 : 0.04)))
                    height: width
                    radius: width / 2
                    visible: square.wouldChange || square.paint === GridEditModel.Absent
                    color: !square.wouldChange ? Theme.litCell : square.raised ? Theme.openCell : Theme.fixedCell
                    border.color: Theme.gold
                    border.width: square.wouldChange ? Math.max(2, view.cell * 0.05) : 0
                }
            }
        }
        BoardLayer {
            objectName: "givenChips"
            anchors.fill: parent
            puzzle: view.gridEdit.draft
            unit: view.cell
        }
        Rectangle {
            x: view.cursor.x * view.cell
            y: view.cursor.y * view.cell
            width: view.cell
            height: width
            radius: Theme.crispRadius(view.cell * 0.14)
            visible: view.pointerInUse ? pointer.containsMouse : view.activeFocus
            color: "transparent"
            border.color: "white"
            border.width: view.pointerInUse ? 2 : 3
            opacity: view.pointerInUse ? 0.5 : 1
        }
        MouseArea {
            id: pointer

            function cellAt(x: real, y: real): point {
                return Qt.point(Math.floor(x / view.cell), Math.floor(y / view.cell));
            }

            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            hoverEnabled: true
            preventStealing: true
            cursorShape: Qt.CrossCursor
            onPressed: mouse => {
                view.forceActiveFocus();
                view.pointerInUse = true;
                view.keysInUse = false;
                view.strokeIsOn = false;
                view.wanted = cellAt(mouse.x, mouse.y);
                view.gridEdit.beginStroke(view.cursor.x, view.cursor.y, mouse.button === Qt.RightButton);
            }
            onPositionChanged: mouse => {
                const at = cellAt(mouse.x, mouse.y);
                view.pointerInUse = true;
                view.wanted = Qt.point(Math.max(0, at.x), Math.max(0, at.y));
                if (pressed)
                    view.gridEdit.strokeTo(at.x, at.y);
            }
        }
    }
}
