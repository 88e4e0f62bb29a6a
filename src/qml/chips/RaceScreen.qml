pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The screen before each turn of a dice race, and after the last. It hides the board, so that
// neither racer can study the roll before their clock runs.
ScreenFrame {
    id: screen

    required property ChipsGame game
    readonly property DiceRace race: game.race
    readonly property real cardWidth: Math.round(Math.min(240, 0.36 * height))

    notices: game.notices
    title: qsTr("Dice race")

    ColumnLayout {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Theme.largeGap
        width: Math.min(parent.width, 560)
        spacing: Theme.largeGap

        CardLabel {
            objectName: "raceStatus"
            text: {
                if (!screen.race.isOver)
                    return qsTr("%1 is next").arg(screen.race.names[screen.race.turn]);
                return screen.race.winner < 0 ? qsTr("Nobody wins") : qsTr("%1 wins!").arg(screen.race.names[screen.race.winner]);
            }
            font.pixelSize: Theme.cardTitleFont
            font.weight: Font.Bold
        }
        Row {
            Layout.alignment: Qt.AlignHCenter
            spacing: Theme.largeGap

            RacerCard {
                width: screen.cardWidth
                race: screen.race
                racer: 0
            }
            RacerCard {
                width: screen.cardWidth
                race: screen.race
                racer: 1

                PartnerPicker {
                    anchors.left: parent.left
                    anchors.right: parent.right
                    anchors.bottom: parent.bottom
                    anchors.margins: Theme.mediumGap
                    visible: screen.game.players.hasSeveral && !screen.race.hasBegun
                    players: screen.game.players
                    showsPartner: false
                }
            }
        }
        CardLabel {
            visible: !screen.race.isOver
            text: screen.race.turn === 0 ? qsTr("Both solve the same roll, in turn and without help. %1, look away now.").arg(screen.race.names[1]) : qsTr("The roll is the same. The faster time wins.")
            color: Theme.mutedText
        }
        PushButton {
            objectName: "startTurn"
            Layout.alignment: Qt.AlignHCenter
            focus: true
            text: screen.race.isOver ? qsTr("Race again") : qsTr("Start")
            iconName: screen.race.isOver ? "dice" : "play"
            showsIconWithText: true
            primary: true
            onClicked: screen.race.isOver ? screen.race.beginNew() : screen.race.startTurn()
        }
    }
}
