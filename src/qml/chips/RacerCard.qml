import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// One of the two racers of a dice race, with their time once they have played.
Rectangle {
    id: card

    required property DiceRace race
    required property int racer
    readonly property bool isWinner: race.winner === racer
    readonly property bool isNext: !race.isOver && race.turn === racer

    height: column.implicitHeight + 2 * Theme.largeGap
    radius: Theme.largeRadius
    color: isWinner || isNext ? Theme.surface : "transparent"
    border.color: isWinner ? Theme.gold : isNext ? Theme.accent : Theme.line
    border.width: isWinner || isNext ? 3 : 1

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        width: card.width - 2 * Theme.mediumGap
        spacing: Theme.tinyGap

        Avatar {
            Layout.alignment: Qt.AlignHCenter
            avatar: card.race.avatars[card.racer]
            size: Math.round(0.5 * card.width)

            Badge {
                anchors.right: parent.right
                anchors.rightMargin: -Theme.gap
                visible: card.isWinner
                size: Theme.smallControl
                color: Theme.gold
                border.color: Theme.surface
                border.width: 2
                icon: "star"
                iconColor: "white"
            }
        }
        CardLabel {
            text: card.race.names[card.racer]
            elide: Text.ElideRight
            maximumLineCount: 1
            font.pixelSize: Theme.largeFont
            font.weight: Font.DemiBold
        }
        CardLabel {
            objectName: "raceResult" + card.racer
            text: card.race.results[card.racer] || "–"
            font.pixelSize: Theme.titleFont
            font.weight: Font.Bold
        }
    }
}
