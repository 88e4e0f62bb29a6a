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

    function focusBoard(): void {
        (isTangram ? mat : gridEdit).forceActiveFocus();
    }

    notices: game.notices
    title: qsTr("Editor")
    remark: game.editor.savingFails ? qsTr("Changes are not being saved") : narrow ? "" : qsTr("Every change is saved")
    remarkIsWarning: game.editor.savingFails
    backText: qsTr("Back to the levels")
    Component.onCompleted: focusBoard()

    buttons: [
        CommandButton {
            command: page.game.command("undo")
            compact: true
        },
        CommandButton {
            command: page.game.command("redo")
            compact: true
        },
        CommandButton {
            command: page.game.command("share")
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
        spacing: 0.75 * page.margin

        DraftList {
            Layout.fillWidth: false
            Layout.preferredWidth: page.narrow ? 176 : 216
            document: page.document
            addCommand: page.game.command("newPuzzle")
            onNamed: page.focusBoard()
        }

        ColumnLayout {
            spacing: Theme.tinyGap

            RowLayout {
                Layout.fillHeight: !page.isTangram
                spacing: 0.75 * page.margin

                ColumnLayout {
                    Layout.alignment: Qt.AlignTop
                    Layout.bottomMargin: page.isTangram ? 0 : Theme.largeGap
                    spacing: Theme.mediumGap

                    TextBox {
                        objectName: "levelName"
                        Layout.fillWidth: true
                        value: page.document.levelName
                        placeholderText: qsTr("Name this level")
                        onTextEdited: page.document.levelName = text
                        onAccepted: page.focusBoard()
                        onActiveFocusChanged: page.document.endGesture()
                    }


                    ChipPalette {
                        visible: page.isTangram
                        columns: 7
                        spacing: Theme.tinyGap
                        chips: page.editor.chipPalette
                        buttonSize: Theme.smallControl
                    }

                    GridEditView {
                        id: gridEdit

                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        visible: !page.isTangram
                        gridEdit: page.editor.gridEdit
                    }
                }

                EditorTools {
                    id: tools

                    Layout.fillHeight: true
                    Layout.preferredWidth: page.narrow ? 200 : 236
                    Layout.preferredHeight: page.isTangram ? contentHeight : 0
                    Layout.topMargin: -Theme.tinyGap
                    Layout.rightMargin: -Theme.largeGap
                    editor: page.editor
                    keysInUse: gridEdit.keysInUse || Theme.showsFocus
                }
            }

            Note {
                visible: page.isTangram
                text: mat.keysInUse ? qsTr("Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips") : qsTr("Lay the chips on the mat, or click them above to leave them out. Players get only the outline.")
                font.pixelSize: page.narrow ? Theme.tinyFont : Theme.noteFont
            }

            ChipTable {
                id: mat

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.leftMargin: -Theme.gap
                Layout.rightMargin: -page.margin
                visible: page.isTangram
                game: page.game
            }

            StatusPill {
                Layout.fillWidth: true
                Layout.rightMargin: page.narrow || page.isTangram ? 0 : tools.Layout.preferredWidth + Theme.gap
                text: page.editor.checker.verdict
                tone: page.editor.checker.tone
                actionName: "applyFix"
                actionText: page.editor.checker.hasFix ? qsTr("Change them") : ""
                onActed: {
                    page.focusBoard();
                    page.editor.checker.applyFix();
                }
            }
        }
    }
}
