import QtQuick
import Baibian.View

// A card with a small board, a title and a line of detail.
ChoiceCard {
    id: card

    required property DiagramGrid grid
    required property int index
    required property string title
    required property var diagram
    property alias note: noteLabel.text

    objectName: "card" + (index + 1)
    width: grid.cellWidth
    height: grid.cellHeight
    text: title
    hasCursor: index === grid.currentIndex && grid.activeFocus && Theme.showsFocus
    focusPolicy: Qt.NoFocus
    Accessible.description: note
    onClicked: grid.chosen(index)

    picture: DiagramItem {
        anchors.fill: parent
        diagram: card.diagram
    }

    Label {
        id: noteLabel

        anchors.bottom: parent.bottom
        width: parent.width
        color: Theme.mutedText
        elide: Text.ElideRight
        font.pixelSize: Theme.tinyFont
    }
}
