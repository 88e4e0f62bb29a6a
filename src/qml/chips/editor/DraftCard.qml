import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.View

T.AbstractButton {
    id: card

    required property int index
    required property string name
    required property var boardDraft
    required property bool isDraft
    property bool chosen: false
    property bool hasCursor: false

    height: 2 * Theme.tinyControl + Theme.gap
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
    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap - 1
        spacing: Theme.gap + 1

        BoardPicture {
            Layout.fillHeight: true
            Layout.preferredWidth: card.height - 2 * (Theme.gap - 1)
            puzzle: card.boardDraft
        }

        ColumnLayout {
            spacing: Theme.tinyGap

            Label {
                Layout.fillWidth: true
                text: card.name
                elide: Text.ElideRight
                maximumLineCount: 1
                font.pixelSize: Theme.noteFont
                font.weight: Font.DemiBold
            }

            Label {
                id: status

                text: card.isDraft ? qsTr("Draft") : qsTr("Ready to play")
                color: card.isDraft ? Theme.mutedText : Theme.good
                font.pixelSize: Theme.tinyFont
            }
        }
    }

    ScreenReaderText {
        text: card.hasCursor ? `${card.name} ${status.text}` : ""
    }
}
