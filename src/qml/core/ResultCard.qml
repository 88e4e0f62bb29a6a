import QtQuick
import Baibian.Model
import Baibian.View

// Shown beside the board after a win.
OutcomeCard {
    id: card

    required property Game game
    // One more line about the win, if the game has one.
    property string remark
    readonly property Session session: game.session

    announcement: `${title.text} ${figures.text}`
    padding: 22
    spacing: 10

    Badge {
        anchors.horizontalCenter: parent.horizontalCenter
        width: 56
        color: card.session.assisted ? Theme.fixedCell : Theme.gold
        icon: card.session.assisted ? "check" : "star"
        iconColor: "white"
    }
    CentredLabel {
        id: title

        objectName: "result"
        text: qsTr("Solved!")
        font.pixelSize: 26
        font.weight: Font.Bold
    }
    CentredLabel {
        id: figures

        text: qsTr("%1 · %n move(s)", "", card.session.moves).arg(card.session.exactTime)
        font.weight: Font.Medium
    }
    CentredLabel {
        objectName: "remark"
        visible: text !== ""
        text: card.remark
        font.pixelSize: 14
    }
    CentredLabel {
        text: {
            if (card.session.newBest)
                return card.session.assisted ? qsTr("Your best time with help") : qsTr("Your best time yet");
            return card.session.assisted ? qsTr("With a little help") : qsTr("All by yourself");
        }
        color: card.session.newBest ? Theme.good : Theme.mutedText
        font.pixelSize: 14
    }
    Item {
        width: 1
        height: 2
    }
    PushButton {
        width: parent.width
        text: card.game.newPuzzleText
        onClicked: card.game.newPuzzle()
    }
    PushButton {
        width: parent.width
        text: qsTr("Play it again")
        onClicked: card.session.restart()
    }
}
