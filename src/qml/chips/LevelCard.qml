import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

T.AbstractButton {
    id: card

    required property int index
    required property string name
    required property var board
    required property bool solved
    required property bool begun
    required property string bestTime
    required property string bestAssistedTime

    property bool isOpen: false
    property bool hasCursor: false

    readonly property string status: {
        if (bestTime !== "")
            return bestTime;
        if (solved)
            return qsTr("%1, assisted").arg(bestAssistedTime);
        return begun ? qsTr("Begun") : "";
    }

    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: name
    Accessible.description: status

    Rectangle {
        anchors.fill: parent
        anchors.margins: 6
        radius: 14
        color: card.hovered ? Theme.hover : Theme.surface
        border.color: card.isOpen ? Theme.accent : Theme.line
        border.width: card.isOpen ? 2 : 1

        FocusRing {
            innerRadius: 14
            border.color: Theme.text
            visible: card.hasCursor
        }
        BoardPicture {
            id: picture

            x: 10
            y: 10
            width: parent.width - 20
            height: width
            board: card.board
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
            y: picture.y + picture.height + 6
            width: parent.width - 20
            text: card.name
            elide: Text.ElideRight
            maximumLineCount: 1
            font.pixelSize: 14
            font.weight: Font.DemiBold
        }
        Label {
            x: 13
            y: picture.y + picture.height + 26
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
    }
}
