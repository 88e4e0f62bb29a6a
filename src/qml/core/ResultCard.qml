import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The card beside the board that shows the time and the moves after a win.
OutcomeCard {
    id: card

    required property Game game
    // A game can add one more line about the win here.
    property string remark
    // If pictureHeight is set, these items are shown in place of the badge.
    property alias picture: pictureSlot.data
    property real pictureHeight: 0
    readonly property Session session: game.session
    readonly property bool isNewBest: session.newBest && game.player.showsClock

    announcement: `${title.text} ${figures.text}`
    padding: Theme.largeGap + Theme.smallGap
    spacing: Theme.gap + 2

    Item {
        id: pictureSlot

        Layout.fillWidth: true
        Layout.preferredHeight: card.pictureHeight
        visible: card.pictureHeight > 0
    }
    Badge {
        Layout.alignment: Qt.AlignHCenter
        visible: !pictureSlot.visible
        size: 2 * Theme.tinyControl
        color: card.session.assisted ? Theme.fixedCell : Theme.gold
        icon: card.session.assisted ? "check" : "star"
        iconColor: "white"
    }
    CardLabel {
        id: title

        objectName: "result"
        text: qsTr("Solved!")
        font.pixelSize: Theme.cardTitleFont + 2
        font.weight: Font.Bold
    }
    CardLabel {
        id: figures

        text: card.game.player.showsClock ? qsTr("%1 · %n move(s)", "", card.session.moves).arg(card.session.exactTime).replace(" · ", card.width < 200 ? "\n" : " · ") : qsTr("%n move(s)", "", card.session.moves)
        font.weight: Font.Medium
    }
    CardLabel {
        objectName: "remark"
        visible: text !== ""
        text: card.remark
        font.pixelSize: Theme.noteFont
    }
    CardLabel {
        text: {
            if (card.isNewBest)
                return card.session.assisted ? qsTr("Your best time with help") : qsTr("Your best time yet");
            return card.session.assisted ? qsTr("With a little help") : qsTr("All by yourself");
        }
        color: card.isNewBest ? Theme.good : Theme.mutedText
        font.pixelSize: Theme.noteFont
    }
    CommandButton {
        objectName: "nextPuzzle"
        Layout.fillWidth: true
        Layout.topMargin: Theme.mediumGap
        command: card.game.command("newPuzzle")
        primary: true
        showsIconWithText: true
    }

    CommandButton {
        objectName: "playAgain"
        Layout.fillWidth: true
        command: card.game.command("restart")
        text: qsTr("Play it again")
        showsIconWithText: true
    }
}
