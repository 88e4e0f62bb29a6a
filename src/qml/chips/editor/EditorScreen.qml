pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The level editor: the pack's levels on the left, the open level in the middle, and tools on the right.
ScreenFrame {
    id: page

    required property ChipsGame game
    readonly property LevelEditor editor: game.editor
    readonly property PackDocument document: editor.document
    readonly property bool isTangram: editor.chipPalette.isTangram
    readonly property bool narrow: width < 900
    // In a narrow window the list makes way for a tangram's mat, and a button brings it back.
    readonly property bool listTakesTurns: narrow && isTangram
    property bool listIsWanted: false

    function focusBoard(): void {
        (isTangram ? tangramEdit : gridEdit).forceActiveFocus();
    }

    notices: game.notices
    title: qsTr("Editor")
    remark: game.editor.savingFails ? qsTr("Changes are not being saved") : narrow ? "" : qsTr("Every change is saved")
    remarkIsWarning: game.editor.savingFails
    backText: qsTr("Back to the levels")
    Component.onCompleted: focusBoard()

    buttons: [
        PushButton {
            objectName: "showList"
            visible: page.listTakesTurns
            text: qsTr("Levels of this pack")
            iconName: "levels"
            compact: true
            chosen: page.listIsWanted
            onClicked: page.listIsWanted = !page.listIsWanted
        },
        CommandButton {
            command: page.game.command("undo")
            compact: true
        },
        CommandButton {
            command: page.game.command("redo")
            compact: true
        },
        CommandButton {
            command: page.game.command("newPack")
            compact: page.width < 1100
        },
        CommandButton {
            command: page.game.command("share")
            compact: page.narrow
        },
        CommandButton {
            command: page.game.command("tryIt")
            tip: command.shortcut
            primary: true
        }
    ]

    Connections {
        function onAdded(): void {
            page.focusBoard();
        }

        target: page.document
    }

    RowLayout {
        anchors.fill: parent
        anchors.topMargin: page.narrow ? 0 : Theme.gap
        anchors.bottomMargin: statusBar.height + Theme.gap
        spacing: 0.75 * page.margin

        DraftList {
            id: draftList

            Layout.bottomMargin: page.narrow ? 0 : -statusBar.height - Theme.gap
            Layout.fillWidth: false
            Layout.preferredWidth: page.narrow ? 176 : 216
            visible: !page.listTakesTurns || page.listIsWanted
            document: page.document
            addCommand: page.game.command("newPuzzle")
            packChooser: page.editor.packChooser
            onNamed: page.focusBoard()
        }

        ColumnLayout {
            spacing: Theme.gap

            RowLayout {
                Layout.fillHeight: false
                spacing: Theme.gap

                TextBox {
                    objectName: "levelName"
                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    value: page.document.levelName
                    placeholderText: qsTr("Name this level")
                    onTextEdited: page.document.levelName = text
                    onAccepted: page.focusBoard()
                    onActiveFocusChanged: page.document.endGesture()
                }
                TextBox {
                    objectName: "instruction"
                    Layout.fillWidth: true
                    Layout.preferredWidth: 200
                    value: page.document.instruction
                    placeholderText: qsTr("Instruction for the player")
                    font.weight: Font.Normal
                    onTextEdited: page.document.instruction = text
                    onAccepted: page.focusBoard()
                    onActiveFocusChanged: page.document.endGesture()
                }
            }

            RowLayout {
                visible: !page.isTangram
                spacing: 0.75 * page.margin

                GridEditView {
                    id: gridEdit

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.topMargin: Theme.tinyGap
                    Layout.bottomMargin: Theme.gap
                    gridEdit: page.editor.gridEdit
                }
                EditorTools {
                    Layout.fillHeight: true
                    Layout.preferredWidth: page.narrow ? 200 : 236
                    Layout.rightMargin: -Theme.largeGap
                    editor: page.editor
                    keysInUse: gridEdit.keysInUse || Theme.showsFocus
                }
            }

            TangramEditView {
                id: tangramEdit

                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: page.isTangram
                game: page.game
            }
        }
    }

    LevelStatusBar {
        id: statusBar

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.leftMargin: page.narrow ? 0 : draftList.width + 0.75 * page.margin
        game: page.game
        onFixRequested: {
            page.focusBoard();
            page.editor.checker.applyFix();
        }
    }
}
