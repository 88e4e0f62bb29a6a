import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.View

// A level in a ReorderableLevelList, with its picture, its name and a note.
T.AbstractButton {
    id: card

    required property int index
    required property ReorderableLevelList list
    property alias picture: boardPicture.puzzle
    property alias note: status.text
    property alias noteColor: status.color
    readonly property bool chosen: index === list.current
    readonly property bool hasCursor: chosen && list.activeFocus

    width: list.rowWidth
    height: 2 * Theme.tinyControl + Theme.gap
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.description: status.text
    Accessible.selected: chosen
    onClicked: list.select(index)

    MouseArea {
        anchors.fill: parent
        onPressed: card.list.select(card.index)
        onPositionChanged: mouse => card.list.dragTo(card.y + mouse.y)
    }

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: card.hovered ? Theme.hover : Theme.surface
        border.color: card.hasCursor ? Theme.text : card.chosen ? Theme.accent : Theme.line
        border.width: card.chosen ? 2 : 1
    }
    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap - 1
        spacing: Theme.gap + 1

        BoardPicture {
            id: boardPicture
            Layout.fillHeight: true
            Layout.preferredWidth: card.height - 2 * (Theme.gap - 1)
        }

        ColumnLayout {
            spacing: Theme.tinyGap

            Label {
                Layout.fillWidth: true
                text: card.text
                elide: Text.ElideRight
                maximumLineCount: 1
                font.pixelSize: Theme.noteFont
                font.weight: Font.DemiBold
            }

            Label {
                id: status

                Layout.fillWidth: true
                color: Theme.mutedText
                elide: Text.ElideRight
                maximumLineCount: 1
                font.pixelSize: Theme.tinyFont
            }
        }
    }

    ScreenReaderText {
        text: card.hasCursor ? `${card.text} ${status.text}` : ""
    }
}
