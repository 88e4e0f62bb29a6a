import QtQuick
import Baibian.Model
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

    BoardPicture {
        id: picture

        x: 10
        y: 10
        width: parent.width - 20
        height: width
        puzzle: card.puzzle
    }
    Badge {
        x: parent.width - width - 4
        y: 4
        width: 28
        visible: card.solved
        color: card.bestTime !== "" ? Theme.gold : Theme.good
        icon: !visible ? "" : card.bestTime !== "" ? "star" : "check"
        border.color: Theme.surface
        border.width: 2
    }
    Label {
        x: 13
        y: picture.y + picture.height + 26
        visible: card.named
        text: (card.index + 1).toString()
        color: Theme.mutedText
        font.pixelSize: 12
    }
    Label {
        x: parent.width - width - 13
        y: picture.y + picture.height + 26
        text: card.status
        color: card.solved ? Theme.good : Theme.mutedText
        font.pixelSize: 12
        font.weight: Font.Medium
    }

    Announcement {
        text: card.hasCursor ? `${card.name} ${card.status}` : ""
    }
}
