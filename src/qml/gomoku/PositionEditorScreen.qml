import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// Sets up any position, to ask for its best moves or to play from it.
LargeBoardScreenFrame {
    id: screen

    readonly property PositionEditor editor: game.editor

    title: qsTr("Position")
    points: editor.points
    nextStone: editor.nextStone
    onPicked: cell => editor.toggle(cell)

    buttons: [
        CommandButton {
            command: screen.game.command("undo")
            compact: true
        },
        PushButton {
            objectName: "clear"
            text: qsTr("Clear the board")
            iconName: "delete"
            compact: true
            onClicked: screen.editor.clear()
        },
        CommandButton {
            command: screen.game.command("saveGame")
            compact: true
        },
        PushButton {
            objectName: "playOn"
            enabled: screen.editor.isPlayable
            text: qsTr("Play from here")
            onClicked: screen.game.playOn()
        }
    ]

    controls: [
        PositionAssessmentCard {
            headline: screen.editor.headline
            detail: screen.editor.detail || qsTr("Click a point to put a stone there, and a stone to take it away.")
        },
        PushButton {
            objectName: "bestMoves"
            Layout.fillWidth: true
            enabled: screen.editor.isPlayable
            text: qsTr("Best moves")
            primary: true
            onClicked: screen.editor.findBestMoves()
        },
        FieldCaption {
            text: qsTr("Stones to put down")
        },
        ChoiceRow {
            objectName: "brush"
            names: [qsTr("In turn"), qsTr("Black"), qsTr("White")]
            current: screen.editor.brush
            onPicked: index => screen.editor.brush = index
        },
        FieldCaption {
            text: qsTr("To move")
        },
        ChoiceRow {
            objectName: "turn"
            names: [qsTr("Black"), qsTr("White")]
            current: screen.editor.isWhiteToMove ? 1 : 0
            onPicked: index => screen.editor.isWhiteToMove = index === 1
        },
        FieldCaption {
            text: qsTr("Rule")
        },
        ChoiceRow {
            objectName: "rule"
            names: [qsTr("Freestyle"), qsTr("Standard"), qsTr("Renju")]
            current: screen.editor.rule
            onPicked: index => screen.editor.rule = index
        },
        Item {
            Layout.fillHeight: true
        }
    ]
}
