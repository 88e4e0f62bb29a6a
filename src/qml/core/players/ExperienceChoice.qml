pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// Two pictures from which a new player chooses how easy their first games are.
Column {
    id: choice

    required property PlayerEditor editor

    spacing: Theme.gap

    component Option: ChoiceCard {
        id: option

        required property bool isBeginner

        width: Math.floor(choice.width / 2) + Theme.smallGap
        height: width + Theme.sectionGap
        centresTitle: true
        chosen: choice.editor.isBeginner === isBeginner
        badgeIcon: chosen ? "check" : ""
        focusPolicy: Qt.TabFocus
        onClicked: choice.editor.isBeginner = isBeginner

        picture: Icon {
            anchors.fill: parent
            name: option.isBeginner ? "two-pieces" : "many-pieces"
        }
    }

    Row {
        x: -Theme.smallGap

        Option {
            objectName: "beginner"
            isBeginner: true
            text: qsTr("Just starting")
        }
        Option {
            objectName: "experienced"
            isBeginner: false
            text: qsTr("I know puzzles")
        }
    }
    Note {
        width: choice.width
        text: choice.editor.isBeginner ? qsTr("The easiest puzzles come first, and no clock is shown. Everything else is still there.") : qsTr("The classic puzzles come first, with a clock and best times.")
        font.pixelSize: Theme.noteFont
    }
}
