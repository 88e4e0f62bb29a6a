pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

ScreenFrame {
    id: screen

    required property TictactoeGame game
    readonly property ComputerPlayer computer: game.computer
    readonly property real contentWidth: Math.min(width - 2 * margin, 840, 1.3 * height)
    readonly property real sizesWidth: Math.round(0.36 * contentWidth)
    readonly property real columnWidth: contentWidth - 32 - sizesWidth

    component Preset: PresetCard {
        width: Math.floor((screen.contentWidth + 12) / 4)
        game: screen.game
    }
    component Note: Label {
        width: parent.width
        color: Theme.mutedText
        wrapMode: Text.Wrap
        font.pixelSize: 13
    }

    title: qsTr("Board and players")
    onDismissed: game.setupShown = false

    Row {
        id: presets

        x: screen.margin - 6
        y: screen.headerBottom + screen.margin / 2

        Preset {
            text: qsTr("3×3 · 3 in a row")
            side: 3
            inARow: 3
        }
        Preset {
            text: qsTr("4×4 · 4 in a row")
            side: 4
            inARow: 4
        }
        Preset {
            text: qsTr("6×6 · 4 in a row")
            side: 6
            inARow: 4
        }
        Preset {
            text: qsTr("Gomoku 15×15")
            side: 15
            inARow: 5
        }
    }
    Column {
        id: sizes

        x: screen.margin
        width: screen.sizesWidth
        y: presets.y + presets.height + screen.margin * 0.6
        spacing: 8

        Stepper {
            objectName: "columns"
            width: screen.sizesWidth
            title: qsTr("Columns")
            value: screen.game.columns
            least: 3
            most: 20
            onStepped: value => screen.game.chooseBoard(value, screen.game.rows, screen.game.inARow)
        }
        Stepper {
            width: screen.sizesWidth
            title: qsTr("Rows")
            value: screen.game.rows
            least: 3
            most: 20
            onStepped: value => screen.game.chooseBoard(screen.game.columns, value, screen.game.inARow)
        }
        Stepper {
            objectName: "inARow"
            width: screen.sizesWidth
            title: qsTr("In a row")
            value: screen.game.inARow
            least: 3
            most: Math.min(6, Math.max(screen.game.columns, screen.game.rows))
            onStepped: value => screen.game.chooseBoard(screen.game.columns, screen.game.rows, value)
        }
        Note {
            text: qsTr("Each board keeps its own game, and a tally for each opponent. Another opponent starts the game anew.")
        }
    }
    Column {
        x: screen.margin + screen.contentWidth - width
        y: sizes.y
        width: screen.columnWidth
        spacing: 8

        Flow {
            width: parent.width
            spacing: 6

            Repeater {
                model: screen.computer.titles

                PushButton {
                    required property string modelData
                    required property int index

                    objectName: "level" + index
                    width: index === 0 ? screen.columnWidth : Math.floor((screen.columnWidth - 18) / 4)
                    implicitHeight: 37
                    text: modelData
                    chosen: screen.computer.level === index
                    onClicked: screen.computer.level = index
                }
            }
        }
        Note {
            height: 18
            text: [qsTr("Two people take turns. Or choose a level of the computer."), qsTr("The computer often overlooks your rows."), qsTr("The computer blocks, but doesn’t plan."), qsTr("The computer thinks a few moves ahead."), qsTr("The computer plays as well as it can.")][screen.computer.level]
        }
        ToggleSwitch {
            objectName: "computerBegins"
            implicitHeight: 30
            enabled: screen.computer.level > 0
            opacity: enabled ? 1 : 0.45
            text: qsTr("The computer begins, as X")
            on: screen.computer.begins
            onClicked: screen.computer.begins = !on
        }
        PushButton {
            objectName: "done"
            focus: true
            width: parent.width
            text: qsTr("Done")
            primary: true
            onClicked: screen.dismissed()
        }
    }
}
