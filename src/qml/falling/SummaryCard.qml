import QtQuick
import Baibian.Model
import Baibian.View

// How the game went.
Card {
    id: card

    required property FallingGame game
    readonly property Scoreboard board: game.scoreboard

    height: content.height + 32
    Accessible.role: Accessible.AlertMessage
    Accessible.name: title.text

    Ease on opacity {
        from: 0
        to: 1
        duration: 4 * Theme.easeMs
        easing.type: Easing.InCubic
    }

    Column {
        id: content

        anchors.centerIn: parent
        width: parent.width - 32
        spacing: 6

        Label {
            id: title

            objectName: "result"
            width: parent.width
            text: card.board.hasWon ? qsTr("You made it!") : qsTr("Game over")
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: 18
            font.weight: Font.DemiBold
        }
        Label {
            width: parent.width
            text: card.board.result
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: 34
            font.weight: Font.Bold
        }
        Label {
            objectName: "verdict"
            width: parent.width
            visible: text !== ""
            text: card.game.highScores.verdict
            color: card.game.highScores.rank > 0 ? Theme.good : Theme.mutedText
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font.pixelSize: 14
        }
        FigureTable {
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

    Announcement {
        text: `${title.text} ${card.board.result} ${card.game.highScores.verdict}`
    }
}
