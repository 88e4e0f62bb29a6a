import QtQuick
import Baibian.View

ChoiceCard {
    id: card

    required property int index
    required property string name
    required property bool named
    required property var puzzle
    required property bool solved
    required property bool begun
    required property string bestTime
    required property string bestAssistedTime

    readonly property string status: {
        if (bestTime !== "")
            return bestTime;
        if (solved)
            return qsTr("%1, assisted").arg(bestAssistedTime);
        return begun ? qsTr("Begun") : "";
    }

    text: name
    focusPolicy: Qt.NoFocus
    Accessible.description: status
    badgeIcon: !solved ? "" : bestTime !== "" ? "star" : "check"
    badgeColor: bestTime !== "" ? Theme.gold : Theme.good

    picture: BoardPicture {
        anchors.fill: parent
        puzzle: card.puzzle
    }

    Label {
        anchors.bottom: parent.bottom
        visible: card.named
        text: (card.index + 1).toString()
        color: Theme.mutedText
        font.pixelSize: Theme.tinyFont
    }
    Label {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        text: card.status
        color: card.solved ? Theme.good : Theme.mutedText
        font.pixelSize: Theme.tinyFont
        font.weight: Font.Medium
    }

    ScreenReaderText {
        text: card.hasCursor ? `${card.name} ${card.status}` : ""
    }
}
