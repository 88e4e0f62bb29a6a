import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The card over the well that shows the result and the statistics of a finished game.
OutcomeCard {
    id: card

    required property FallingGame game
    readonly property Scoreboard board: game.scoreboard

    announcement: `${title.text} ${board.result} ${game.highScores.verdict}`
    slowness: 4
    spacing: Theme.smallGap

    CardLabel {
        id: title

        objectName: "result"
        text: card.board.hasWon ? qsTr("You made it!") : qsTr("Game over")
        font.pixelSize: Theme.largeFont
        font.weight: Font.DemiBold
    }
    CardLabel {
        text: card.board.result
        font.pixelSize: Theme.scoreFont
        font.weight: Font.Bold
    }
    CardLabel {
        objectName: "verdict"
        visible: text !== ""
        text: card.game.highScores.verdict
        color: card.game.highScores.rank > 0 ? Theme.good : Theme.mutedText
        font.pixelSize: Theme.noteFont
    }
    StatTable {
        Layout.fillWidth: true
        rowHeight: Theme.tinyControl + (card.width < 260 ? -2 : 2)
        rows: card.board.summary
    }
    StartLevel {
        game: card.game
    }
    CommandButton {
        objectName: "playAgain"
        Layout.fillWidth: true
        command: card.game.command("newPuzzle")
        primary: true
        tip: qsTr("Enter")
    }
}
