import QtQuick
import Baibian.Model
import Baibian.View

// Shown beside the board after a win.
Card {
    id: card

    required property Game game
    // One more line about the win, if the game has one.
    property string remark
    readonly property Session session: game.session

    height: content.height + 44
    Accessible.role: Accessible.AlertMessage
    Accessible.name: title.text

    Ease on opacity {
        from: 0
        to: 1
        duration: 3 * Theme.easeMs
    }

    Column {
        id: content

        anchors.centerIn: parent
        width: parent.width - 32
        spacing: 10

        Badge {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 56
            color: card.session.assisted ? Theme.fixedCell : Theme.gold
            icon: card.session.assisted ? "check" : "star"
            iconColor: "white"
        }
        Label {
            id: title

            objectName: "result"
            width: parent.width
            text: qsTr("Solved!")
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: 26
            font.weight: Font.Bold
        }
        Label {
            id: figures

            width: parent.width
            text: qsTr("%1 · %n move(s)", "", card.session.moves).arg(card.session.exactTime)
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font.weight: Font.Medium
        }
        Label {
            objectName: "remark"
            width: parent.width
            visible: text !== ""
            text: card.remark
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font.pixelSize: 14
        }
        Label {
            width: parent.width
            text: {
                if (card.session.newBest)
                    return card.session.assisted ? qsTr("Your best time with help") : qsTr("Your best time yet");
                return card.session.assisted ? qsTr("With a little help") : qsTr("All by yourself");
            }
            color: card.session.newBest ? Theme.good : Theme.mutedText
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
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

    Announcement {
        text: `${title.text} ${figures.text}`
    }
}
