import QtQuick
import Baibian.Model
import Baibian.View

// How the game went.
OutcomeCard {
    id: card

    required property FallingGame game
    readonly property Scoreboard board: game.scoreboard

    announcement: `${title.text} ${board.result} ${game.highScores.verdict}`
    slowness: 4
    spacing: 6

    CentredLabel {
        id: title

        objectName: "result"
        text: card.board.hasWon ? qsTr("You made it!") : qsTr("Game over")
        font.pixelSize: 18
        font.weight: Font.DemiBold
    }
    CentredLabel {
        text: card.board.result
        font.pixelSize: 34
        font.weight: Font.Bold
    }
    CentredLabel {
        objectName: "verdict"
        visible: text !== ""
        text: card.game.highScores.verdict
        color: card.game.highScores.rank > 0 ? Theme.good : Theme.mutedText
        font.pixelSize: 14
    }
    StatTable {
        width: parent.width
        rowHeight: card.width < 260 ? 26 : 30
        rows: card.board.summary
    }
    StartLevel {
        game: card.game
    }
    PushButton {
        width: parent.width
        primary: true
        text: card.game.newPuzzleText
        tip: qsTr("Enter")
        onClicked: card.game.newPuzzle()
    }
}
