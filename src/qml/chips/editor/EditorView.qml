pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The pack's levels on the left, the open one in the middle, and its tools on the right.
SideScreen {
    id: page

    required property ChipsGame game
    readonly property Editor editor: game.editor
    readonly property Workbook workbook: editor.workbook
    readonly property bool isTangram: editor.chipBox.isTangram
    readonly property bool narrow: width < 900
    readonly property real contentTop: headerBottom + (narrow ? 12 : 20)

    function focusBoard(): void {
        (isTangram ? mat : easel).forceActiveFocus();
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
            enabled: page.workbook.canUndo
            onClicked: page.workbook.undo()
        },
        PushButton {
            objectName: "redo"
            text: qsTr("Redo")
            iconName: "redo"
            compact: true
            enabled: page.workbook.canRedo
            onClicked: page.workbook.redo()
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
            enabled: page.editor.inspector.isSolvable
            onClicked: page.editor.tryLevel()
        }
    ]

    Connections {
        function onAdded(): void {
            page.focusBoard();
        }

        target: page.workbook
    }

    DraftList {
        id: drafts

        x: page.margin
        y: page.contentTop
        width: page.narrow ? 176 : 216
        height: page.height - y - page.margin
        workbook: page.workbook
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
            value: page.workbook.levelName
            placeholderText: qsTr("Name this level")
            onTextEdited: page.workbook.levelName = text
            onAccepted: page.focusBoard()
            onActiveFocusChanged: page.workbook.endGesture()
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
        EaselView {
            id: easel

            anchors.fill: parent
            anchors.topMargin: levelName.height + 12
            anchors.bottomMargin: 60
            visible: !page.isTangram
            easel: page.editor.easel
        }
        Tabletop {
            id: mat

            x: -8
            y: tools.y + tools.height - middle.y
            width: page.width - middle.x - x
            height: middle.height - y - 44
            visible: page.isTangram
            game: page.game
        }
    }
    Pill {
        x: middle.x
        y: middle.y + middle.height - height
        width: page.narrow || page.isTangram ? page.width - x - page.margin : middle.width
        text: page.editor.inspector.verdict
        tone: page.editor.inspector.tone
        actionName: "mend"
        actionText: page.editor.inspector.canMend ? qsTr("Change them") : ""
        onActed: {
            page.focusBoard();
            page.editor.inspector.mend();
        }
    }
    EditorTools {
        id: tools

        x: page.width - page.margin - width + 16
        y: page.contentTop - 4
        width: page.narrow ? 200 : 236
        height: page.isTangram ? contentHeight : page.height - y - page.margin - (page.narrow ? 48 : 0)
        editor: page.editor
        keysInUse: easel.keysInUse || Theme.showsFocus
    }
}
