import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The card that shows the result and the statistics of a finished game.
OutcomeCard {
    id: card

    required property FallingGame game
    // A short card leaves the statistics out.
    required property bool isShort
    readonly property PersonalBestComparison summary: game.summary

    announcement: `${summary.title}, ${summary.result}. ${summary.verdict}`
    slowness: 4
    spacing: Theme.smallGap

    CardLabel {
        objectName: "result"
        text: card.summary.title
        font.pixelSize: Theme.largeFont
        font.weight: Font.DemiBold
    }
    CardLabel {
        text: card.summary.result
        font.pixelSize: Theme.scoreFont
        font.weight: Font.Bold
    }
    CardLabel {
        objectName: "verdict"
        visible: text !== ""
        text: card.summary.verdict
        color: card.summary.rank > 0 ? Theme.good : Theme.mutedText
        font.pixelSize: Theme.noteFont
    }
    StatTable {
        Layout.fillWidth: true
        visible: !card.isShort
        rowHeight: Theme.tinyControl
        rows: card.summary.figures
    }
    StartOptionStepper {
        chooser: card.game.modeChooser
    }
    CommandButton {
        objectName: "playAgain"
        Layout.fillWidth: true
        command: card.game.command("newPuzzle")
        primary: true
    }
    RowLayout {
        spacing: Theme.smallGap

        CommandButton {
            Layout.fillWidth: true
            command: card.game.command("replay")
            text: qsTr("Replay")
        }
        CommandButton {
            command: card.game.command("match").visible ? card.game.command("match") : card.game.command("results")
            compact: true
        }
    }
}
