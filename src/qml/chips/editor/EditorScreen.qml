pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The pack's levels on the left, the open one in the middle, and its tools on the right.
ScreenFrame {
    id: page

    required property ChipsGame game
    readonly property LevelEditor editor: game.editor
    readonly property PackDocument document: editor.document
    readonly property bool isTangram: editor.chipPalette.isTangram
    readonly property bool narrow: width < 900
    readonly property real contentTop: headerBottom + (narrow ? 12 : 20)

    function focusBoard(): void {
        (isTangram ? mat : gridEdit).forceActiveFocus();
    }

    title: qsTr("Editor")
    remark: narrow ? "" : qsTr("Every change is saved")
    backText: qsTr("Back to the levels")
    onDismissed: editor.goBack()
    Component.onCompleted: focusBoard()

    buttons: [
        PushButton {
            objectName: "undo"
            text: qsTr("Undo")
            iconName: "undo"
            compact: true
            enabled: page.document.canUndo
            onClicked: page.document.undo()
        },
        PushButton {
            objectName: "redo"
            text: qsTr("Redo")
            iconName: "redo"
            compact: true
            enabled: page.document.canRedo
            onClicked: page.document.redo()
        },
        PushButton {
            objectName: "share"
            text: qsTr("Share or print")
            onClicked: page.game.share()
        },
        PushButton {
            objectName: "tryIt"
            text: qsTr("Try it")
            tip: "Ctrl+T"
            primary: true
            enabled: page.editor.checker.isSolvable
            onClicked: page.editor.tryLevel()
        }
    ]

    Connections {
        function onAdded(): void {
            page.focusBoard();
        }

        target: page.document
    }

    DraftList {
        id: drafts

        x: page.margin
        y: page.contentTop
        width: page.narrow ? 176 : 216
        height: page.height - y - page.margin
        document: page.document
        onNamed: page.focusBoard()
    }
    Item {
        id: middle

        anchors.fill: drafts
        anchors.leftMargin: drafts.width + page.margin * 0.75
        anchors.rightMargin: drafts.x + drafts.width - tools.x + page.margin * 0.75

        TextBox {
            id: levelName

            objectName: "levelName"
            width: parent.width
            value: page.document.levelName
            placeholderText: qsTr("Name this level")
            onTextEdited: page.document.levelName = text
            onAccepted: page.focusBoard()
            onActiveFocusChanged: page.document.endGesture()
        }
        Label {
            y: levelName.height + 8
            width: parent.width
            height: 38
            visible: page.isTangram
            text: mat.keysInUse ? qsTr("Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips") : qsTr("Drag a chip · right-click turns it · double-click flips it. Players get only the outline.")
            color: Theme.mutedText
            wrapMode: Text.Wrap
            verticalAlignment: Text.AlignVCenter
            font.pixelSize: page.narrow ? 12 : 14
        }
        GridEditView {
            id: gridEdit

            anchors.fill: parent
            anchors.topMargin: levelName.height + 12
            anchors.bottomMargin: 60
            visible: !page.isTangram
            gridEdit: page.editor.gridEdit
        }
        ChipTable {
            id: mat

            x: -8
            y: tools.y + tools.height - middle.y
            width: page.width - middle.x - x
            height: middle.height - y - 44
            visible: page.isTangram
            game: page.game
        }
    }
    StatusPill {
        x: middle.x
        y: middle.y + middle.height - height
        width: page.narrow || page.isTangram ? page.width - x - page.margin : middle.width
        text: page.editor.checker.verdict
        tone: page.editor.checker.tone
        actionName: "mend"
        actionText: page.editor.checker.hasFix ? qsTr("Change them") : ""
        onActed: {
            page.focusBoard();
            page.editor.checker.applyFix();
        }
    }
    EditorTools {
        id: tools

        x: page.width - page.margin - width + 16
        y: page.contentTop - 4
        width: page.narrow ? 200 : 236
        height: page.isTangram ? contentHeight : page.height - y - page.margin - (page.narrow ? 48 : 0)
        editor: page.editor
        keysInUse: gridEdit.keysInUse || Theme.showsFocus
    }
}
