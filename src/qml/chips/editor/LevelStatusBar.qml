pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The editor's bottom row: whether the level can be solved, and the buttons that make it easier.
RowLayout {
    id: bar

    required property ChipsGame game
    readonly property LevelEditor editor: game.editor
    readonly property bool isTangram: editor.chipPalette.isTangram

    signal fixRequested

    spacing: Theme.gap

    StatusPill {
        Layout.fillWidth: true
        text: bar.editor.simplifier.isSearching ? qsTr("Thinking…") : bar.editor.checker.verdict
        tone: bar.editor.simplifier.isSearching ? Game.Plain : bar.editor.checker.tone
        actionName: "applyFix"
        actionText: bar.editor.checker.hasFix ? qsTr("Change them") : ""
        onActed: bar.fixRequested()
    }
    Row {
        visible: bar.isTangram
        spacing: Theme.tinyGap

        Repeater {
            model: ["coloured", "lines", "silhouette"]

            PushButton {
                required property string modelData

                objectName: modelData + "Style"
                implicitHeight: Theme.mediumControl
                text: qsTr("Opens as: %1").arg(bar.game.command(modelData).label)
                iconName: modelData
                compact: true
                chosen: bar.editor.document.styleName === modelData
                onClicked: bar.editor.document.styleName = modelData
            }
        }
    }
    PushButton {
        objectName: "makeEasier"
        implicitHeight: Theme.mediumControl
        visible: bar.editor.checker.isSolvable
        enabled: bar.editor.simplifier.canMakeEasier
        text: qsTr("Make it easier")
        textSize: Theme.noteFont
        tip: bar.isTangram ? qsTr("Shows more of the solution") : qsTr("Gives one more chip")
        onClicked: bar.editor.simplifier.makeEasier()
    }
    PushButton {
        objectName: "makeLogic"
        implicitHeight: Theme.mediumControl
        visible: bar.editor.checker.isSolvable && !bar.isTangram
        enabled: bar.editor.simplifier.canMakeLogic
        text: qsTr("Make it a logic puzzle")
        textSize: Theme.noteFont
        tip: qsTr("Gives as few chips as possible, so that no guess is needed")
        onClicked: bar.editor.simplifier.makeLogic()
    }
}
