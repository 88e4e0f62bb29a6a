import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// A board onto which the dice roll, with buttons to roll again and to play.
RowLayout {
    id: panel

    required property DiceRollController dice
    required property Command raceCommand

    spacing: Theme.sectionGap
    Component.onCompleted: dice.roll()

    Item {
        id: table

        // The board is six cells wide, and its rim and labels take a little over one more.
        readonly property real cell: Math.floor(Math.min(panel.height, 0.55 * panel.width) / 7.3)

        Layout.preferredWidth: 7.1 * cell
        Layout.fillHeight: true

        BoardView {
            objectName: "diceBoard"
            x: Math.round(0.8 * table.cell)
            y: Math.round((table.height - 5.6 * table.cell) / 2)
            board: panel.dice.board
            cell: table.cell
        }
    }
    ColumnLayout {
        spacing: Theme.mediumGap

        Label {
            Layout.fillWidth: true
            text: panel.dice.faces
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.noteFont
            font.pixelSize: Theme.statFont
            font.weight: Font.Bold
        }
        Note {
            text: qsTr("Each of the seven dice names a row and a column, and blocks that cell. Every roll can be solved.")
            font.pixelSize: Theme.noteFont
        }
        GridLayout {
            Layout.maximumWidth: 520
            columns: panel.width < 960 ? 1 : 3
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            PushButton {
                objectName: "playRoll"
                Layout.fillWidth: true
                text: qsTr("Play this roll")
                primary: true
                onClicked: panel.dice.play()
            }
            PushButton {
                objectName: "rollAgain"
                Layout.fillWidth: true
                text: qsTr("Roll again")
                onClicked: panel.dice.roll()
            }
            CommandButton {
                Layout.fillWidth: true
                command: panel.raceCommand
                showsIconWithText: true
            }
        }
    }
}
