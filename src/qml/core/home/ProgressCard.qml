import QtQuick
import Baibian.Model
import Baibian.View

// The home screen's card that counts the player's stars, and leads to the progress page.
HomeCard {
    id: card

    required property ProgressPageController progress

    objectName: "progressCard"
    text: qsTr("Progress")
    iconName: "medal"
    detail: progress.isReady ? qsTr("%n badge(s)", "", progress.earnedCount) : ""

    Row {
        id: tally

        readonly property real size: 2 * Math.round(Math.min(0.3 * parent.height, 0.2 * parent.width))

        anchors.centerIn: parent
        spacing: Math.round(size / 7)

        Badge {
            size: tally.size
            color: Theme.gold
            icon: "star"
            iconColor: "white"
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: card.progress.stars.toString()
            opacity: card.progress.isReady ? 1 : 0
            font.pixelSize: Math.max(Theme.bodyFont, Math.round(0.5 * tally.size))
            font.weight: Font.Bold
        }
    }
}
