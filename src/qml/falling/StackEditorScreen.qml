pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The screen on which the player paints a stack and types its pieces.
ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property StackEditor editor: game.editor

    notices: game.notices
    title: qsTr("Edit stack")

    buttons: [
        CommandButton {
            command: screen.game.command("undo")
        },
        PushButton {
            objectName: "practise"
            text: qsTr("Play it")
            primary: true
            enabled: screen.editor.problem === ""
            onClicked: screen.game.practiseEditedPosition()
        }
    ]

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.sectionGap

        WellWithHoldAndNext {
            id: frame

            room: Qt.size(screen.width - 2 * screen.margin - tools.width - Theme.sectionGap, parent.parent.height)
            well: screen.editor.well
            patterned: screen.game.handlingSettings.patterned
            hasKeys: canvas.activeFocus

            MouseArea {
                id: canvas

                // The keyboard's cursor is at this cell, with its row counted from the floor.
                property int column: 0
                property int row: 0

                function moveCursor(right: int, up: int): void {
                    column = Math.max(0, Math.min(frame.well.columns - 1, column + right));
                    row = Math.max(0, Math.min(frame.well.shownRows - 2, row + up));
                }

                function followPointer(x: real, y: real): void {
                    moveCursor(Math.floor(x / frame.cell) - column, Math.floor((height - y) / frame.cell) - row);
                }

                objectName: "canvas"
                parent: frame.wellView
                anchors.fill: parent
                focus: true
                activeFocusOnTab: true
                hoverEnabled: true
                acceptedButtons: Qt.LeftButton | Qt.RightButton
                Accessible.role: Accessible.Canvas
                Accessible.name: qsTr("Well, column %1, row %2").arg(column + 1).arg(row + 1)
                onPressed: mouse => {
                    followPointer(mouse.x, mouse.y);
                    screen.editor.beginStroke(column, row, mouse.button === Qt.RightButton);
                }
                onPositionChanged: mouse => {
                    followPointer(mouse.x, mouse.y);
                    if (pressed)
                        screen.editor.continueStroke(column, row);
                }
                Keys.onLeftPressed: moveCursor(-1, 0)
                Keys.onRightPressed: moveCursor(1, 0)
                Keys.onUpPressed: moveCursor(0, 1)
                Keys.onDownPressed: moveCursor(0, -1)
                Keys.onSpacePressed: screen.editor.beginStroke(column, row, false)

                Rectangle {
                    x: canvas.column * frame.cell
                    y: canvas.height - (canvas.row + 1) * frame.cell
                    width: frame.cell
                    height: width
                    visible: canvas.containsMouse || canvas.activeFocus
                    radius: Theme.crispRadius(0.17 * width)
                    color: "transparent"
                    border.color: "white"
                    border.width: 2
                }
            }
        }

        ColumnLayout {
            id: tools

            width: screen.width < 900 ? 250 : 320
            spacing: Theme.gap

            FieldCaption {
                text: qsTr("Colour")
            }
            Grid {
                id: palette

                columns: 4
                spacing: Theme.smallGap

                Repeater {
                    model: ["X", "I", "O", "T", "J", "L", "S", "Z"]

                    PushButton {
                        id: swatch

                        required property string modelData

                        objectName: "brush" + modelData
                        width: Math.floor((tools.width - 3 * palette.spacing) / 4)
                        compact: true
                        text: modelData === "X" ? qsTr("Grey") : modelData
                        chosen: screen.editor.brush === modelData
                        onClicked: screen.editor.brush = modelData

                        BlocksItem {
                            anchors.centerIn: parent
                            width: Theme.tinyControl
                            height: width
                            cells: swatch.modelData
                            patterned: frame.patterned
                        }
                    }
                }
            }
            Note {
                text: qsTr("Drag in the well to paint. Paint a cell again, or right-click it, to erase. Full rows vanish when you play.")
            }
            PushButton {
                objectName: "clearStack"
                implicitHeight: Theme.smallControl
                text: qsTr("Empty the well")
                onClicked: screen.editor.clearStack()
            }
            GridLayout {
                columns: 2
                columnSpacing: Theme.gap

                FieldCaption {
                    Layout.fillWidth: false
                    text: qsTr("Hold")
                }
                FieldCaption {
                    text: qsTr("Queue")
                }
                TextBox {
                    objectName: "heldPiece"
                    Layout.preferredWidth: Theme.control + Theme.gap
                    value: screen.editor.hold
                    Accessible.name: qsTr("Hold")
                    onTextEdited: screen.editor.hold = text
                }
                TextBox {
                    objectName: "queue"
                    Layout.fillWidth: true
                    value: screen.editor.queue
                    Accessible.name: qsTr("Queue")
                    onTextEdited: screen.editor.queue = text
                    onAccepted: {
                        if (screen.editor.problem === "")
                            screen.game.practiseEditedPosition();
                    }
                }
            }
            Note {
                objectName: "problem"
                text: screen.editor.problem || qsTr("Type the letters I, O, T, J, L, S and Z. Random pieces follow them. You can also paste a fumen or its link.")
                color: screen.editor.problem === "" ? Theme.mutedText : Theme.warning
            }
        }
    }
}
