import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

T.AbstractButton {
    id: card

    required property int index
    required property string name
    required property var boardDraft
    required property bool isDraft
    property bool chosen: false
    property bool hasCursor: false

    height: 64
    text: name
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.description: status.text
    Accessible.selected: chosen

    Rectangle {
        anchors.fill: parent
        radius: 12
        color: card.hovered ? Theme.hover : Theme.surface
        border.color: card.hasCursor ? Theme.text : card.chosen ? Theme.accent : Theme.line
        border.width: card.chosen ? 2 : 1
    }
    BoardPicture {
        x: 7
        y: 7
        width: 50
        height: 50
        puzzle: card.boardDraft
    }
    Label {
        x: 66
        y: 13
        width: card.width - x - 8
        text: card.name
        elide: Text.ElideRight
        maximumLineCount: 1
        font.pixelSize: 14
        font.weight: Font.DemiBold
    }
    Label {
        id: status

        x: 66
        y: 34
        text: card.isDraft ? qsTr("Draft") : qsTr("Ready to play")
        color: card.isDraft ? Theme.mutedText : Theme.good
        font.pixelSize: 12
    }

    ScreenReaderText {
        text: card.hasCursor ? `${card.name} ${status.text}` : ""
    }
}
