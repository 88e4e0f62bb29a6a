pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The card over the hidden well, with the keys and a button, before a game and while it is paused.
Card {
    id: card

    required property FallingGame game
    // A short card has its keys in two columns.
    required property bool isShort
    readonly property bool paused: game.loop.stage === GameLoop.Paused
    readonly property bool isForTwo: game.keymap.isForTwo
    readonly property var legend: game.keymap.legend
    readonly property int keysOnLeft: isShort && !isForTwo && legend.length > 5 ? Math.ceil(legend.length / 2) : legend.length

    component KeyColumn: KeyTable {
        Layout.alignment: Qt.AlignTop
        visible: rows.length > 0
        spacing: card.isShort ? 1 : Theme.tinyGap
        keysWidth: card.isForTwo ? 76 : 92
    }
    component PlayerName: Label {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        elide: Text.ElideRight
        font.weight: Font.DemiBold
    }

    width: isForTwo || keysOnLeft < legend.length ? 420 : 240
    height: content.implicitHeight + 2 * Theme.largeGap

    ScreenReaderText {
        opensWithScreen: true
        text: card.paused ? qsTr("Paused. Space goes on.") : [qsTr("Ready? Space starts the game."), ...Array.from(card.legend).map(row => `${row[1]}: ${row[0]}.`)].join(" ")
    }
    ColumnLayout {
        id: content

        anchors.centerIn: parent
        width: parent.width - 2 * Theme.largeGap
        spacing: card.isShort ? Theme.smallGap : Theme.gap + 2

        CardLabel {
            objectName: "cover"
            visible: !card.isShort || !card.isForTwo
            text: card.paused ? qsTr("Paused") : qsTr("Ready?")
            font.pixelSize: Theme.cardTitleFont
            font.weight: Font.Bold
        }
        CardLabel {
            visible: card.paused && card.game.modeChooser.mode === "versus"
            // The brackets keep the score apart from names that end or begin with a digit.
            text: `${card.game.scoreboard.name}  (${card.game.summary.result})  ${card.game.rivalScoreboard.name}`
            font.weight: Font.Medium
        }
        CardLabel {
            visible: !card.paused && card.game.command("undo").enabled
            text: qsTr("Until you start, Undo brings back the game before.")
            font.pixelSize: Theme.noteFont
        }
        RowLayout {
            visible: card.isForTwo

            PlayerName {
                text: card.game.scoreboard.name
            }
            PlayerName {
                text: card.game.rivalScoreboard.name
            }
        }
        RowLayout {
            KeyColumn {
                rows: Array.from(card.legend).slice(0, card.keysOnLeft)
            }
            KeyColumn {
                rows: card.isForTwo ? card.game.keymap.rivalLegend : Array.from(card.legend).slice(card.keysOnLeft)
            }
        }
        StartOptionStepper {
            chooser: card.game.modeChooser
            offered: !card.paused
        }
        RowLayout {
            spacing: Theme.gap

            CommandButton {
                command: card.game.command("keys")
                compact: true
            }
            CommandButton {
                command: card.game.command("match")
                compact: true
            }
            PushButton {
                objectName: "proceed"
                Layout.fillWidth: true
                primary: true
                text: card.paused ? qsTr("Resume") : qsTr("Start")
                tip: qsTr("Space")
                onClicked: card.game.loop.proceed()
            }
        }
    }
}
