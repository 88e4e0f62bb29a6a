pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The mat on which a tangram is composed. Someone else's figure shows only its outline at first.
FocusScope {
    id: view

    required property ChipsGame game
    readonly property LevelEditor editor: game.editor
    readonly property PackDocument document: editor.document
    readonly property bool isTangram: editor.chipPalette.isTangram

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.tinyGap

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.largeGap

            ChipToggleGrid {
                columns: 7
                spacing: Theme.tinyGap
                enabled: !view.document.hidesSolution
                chips: view.editor.chipPalette
                buttonSize: Theme.smallControl
            }
            ChoiceRow {
                objectName: "set"
                visible: view.width > 600
                names: view.isTangram ? view.editor.chipPalette.setNames : []
                current: view.editor.chipPalette.set
                onPicked: index => view.editor.chipPalette.set = index
            }
        }
        Note {
            // A low window needs this line's room for the mat.
            visible: view.height > 480 || view.document.hidesSolution
            text: {
                if (view.document.hidesSolution)
                    return qsTr("The solution stays hidden until you ask for it.");
                if (mat.keysInUse)
                    return qsTr("Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips");
                return qsTr("Lay the chips on the mat, or click them above to leave them out.");
            }
        }
        ChipTable {
            id: mat

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: -Theme.gap
            Layout.rightMargin: -Theme.gap
            visible: !view.document.hidesSolution
            focus: visible
            game: view.game
        }
        BoardPicture {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.margins: Theme.largeGap
            visible: view.document.hidesSolution
            puzzle: visible ? view.document.picture : false
        }
        PushButton {
            objectName: "revealChips"
            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: Theme.gap
            visible: view.document.hidesSolution
            focus: visible
            text: qsTr("Show the chips to change the figure")
            onClicked: view.document.revealChips()
        }
    }
}
