pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The "Board and players" screen: four common boards, steppers for any other, and the opponent.
ScreenFrame {
    id: screen

    required property TictactoeGame game
    readonly property real contentWidth: Math.min(width - 2 * margin, 1040, 1.3 * height)

    component Preset: PresetCard {
        width: Math.floor((screen.contentWidth + 2 * Theme.smallGap) / 4)
        game: screen.game
    }
    notices: game.notices
    title: qsTr("Board and players")
    widestContent: contentWidth

    buttons: DoneButton {
        appScreen: screen.appScreen
    }

    Row {
        id: presets

        anchors.left: parent.left
        anchors.top: parent.top
        anchors.leftMargin: -Theme.smallGap
        anchors.topMargin: screen.margin / 2 - Theme.mediumGap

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
    ColumnLayout {
        id: sizes

        anchors.top: presets.bottom
        anchors.topMargin: Math.round(0.6 * screen.margin)
        width: Math.round(0.36 * screen.contentWidth)
        spacing: Theme.gap

        Stepper {
            objectName: "columns"
            title: qsTr("Columns")
            value: screen.game.columns
            least: 3
            most: 20
            onStepped: value => screen.game.chooseBoard(value, screen.game.rows, screen.game.inARow)
        }
        Stepper {
            title: qsTr("Rows")
            value: screen.game.rows
            least: 3
            most: 20
            onStepped: value => screen.game.chooseBoard(screen.game.columns, value, screen.game.inARow)
        }
        Stepper {
            objectName: "inARow"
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
    ColumnLayout {
        anchors.left: sizes.right
        anchors.leftMargin: 2 * Theme.largeGap
        anchors.top: sizes.top
        width: screen.contentWidth - sizes.width - anchors.leftMargin
        spacing: Theme.gap

        GridLayout {
            columns: 4
            rowSpacing: Theme.smallGap
            columnSpacing: Theme.smallGap

            Repeater {
                model: screen.game.levelTitles

                PushButton {
                    required property string modelData
                    required property int index

                    objectName: "level" + index
                    Layout.columnSpan: index === 0 ? 4 : 1
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    implicitHeight: Theme.smallControl + 1
                    text: modelData
                    chosen: screen.game.level === index
                    onClicked: screen.game.level = index
                }
            }
        }
        Note {
            Layout.minimumHeight: Theme.largeFont
            text: [qsTr("Two people take turns. Or choose a level of the computer."), qsTr("The computer often overlooks your rows."), qsTr("The computer blocks, but doesn’t plan."), qsTr("The computer thinks a few moves ahead."), qsTr("The computer plays as well as it can.")][screen.game.level]
        }
        PartnerPicker {
            id: partnerPicker

            Layout.fillWidth: true
            visible: screen.game.level === 0 && screen.game.players.hasSeveral
            players: screen.game.players
        }
        ToggleSwitch {
            objectName: "computerBegins"
            visible: !partnerPicker.visible
            implicitHeight: Theme.tinyControl + 2
            enabled: screen.game.level > 0
            opacity: enabled ? 1 : 0.45
            text: qsTr("The computer begins, as X")
            on: screen.game.computerBegins
            onClicked: screen.game.computerBegins = !on
        }
    }
}
