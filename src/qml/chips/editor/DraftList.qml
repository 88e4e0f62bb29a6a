pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The edited pack's name, author and levels, with buttons to add, copy, move and delete a level.
ColumnLayout {
    id: panel

    required property PackDocument document
    required property Command addCommand
    required property PackChooser packChooser

    // This is emitted when the player has finished typing the pack's name or author.
    signal named

    spacing: Theme.gap

    TextBox {
        objectName: "packName"
        Layout.fillWidth: true
        value: panel.document.packName
        placeholderText: qsTr("Name this pack")
        onTextEdited: panel.document.packName = text
        onAccepted: panel.named()
        onActiveFocusChanged: panel.document.endGesture()
    }
    TextBox {
        objectName: "author"
        Layout.fillWidth: true
        value: panel.document.author
        placeholderText: qsTr("Author")
        font.weight: Font.Normal
        onTextEdited: panel.document.author = text
        onAccepted: panel.named()
        onActiveFocusChanged: panel.document.endGesture()
    }
    ReorderableLevelList {
        id: draftList

        Layout.fillWidth: true
        Layout.fillHeight: true
        model: panel.document
        current: panel.document.current
        onSelectRequested: row => panel.document.current = row
        onMoveRequested: row => panel.document.moveTo(row)
        onRemoveRequested: panel.document.remove()

        delegate: LevelRow {
            required property string name
            required property var boardPicture
            required property bool isDraft

            objectName: "draft" + (index + 1)
            list: draftList
            text: name
            picture: boardPicture
            note: isDraft ? qsTr("Draft") : qsTr("Ready to play")
            noteColor: isDraft ? Theme.mutedText : Theme.good
        }
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.tinyGap

        CommandButton {
            Layout.fillWidth: true
            implicitHeight: Theme.mediumControl
            command: panel.addCommand
            compact: true
            chosen: true
        }
        ToolIconButton {
            objectName: "duplicate"
            text: qsTr("Duplicate")
            iconName: "copy"
            enabled: !panel.document.isFull
            onClicked: panel.document.duplicate()
        }
        ToolIconButton {
            objectName: "moveUp"
            text: qsTr("Move up")
            iconName: "up"
            opacity: draftList.current > 0 ? 1 : 0.45
            onClicked: panel.document.moveTo(draftList.current - 1)
        }
        ToolIconButton {
            text: qsTr("Move down")
            iconName: "down"
            opacity: draftList.current + 1 < panel.document.count ? 1 : 0.45
            onClicked: panel.document.moveTo(draftList.current + 1)
        }
        ToolIconButton {
            objectName: "deleteLevel"
            text: qsTr("Delete level")
            iconName: "delete"
            onClicked: panel.document.remove()
        }
    }
    PushButton {
        objectName: "toAnotherPack"
        Layout.fillWidth: true
        implicitHeight: Theme.smallControl
        text: qsTr("To another pack…")
        textSize: Theme.noteFont
        onClicked: panel.packChooser.showForDraft()
    }
}
