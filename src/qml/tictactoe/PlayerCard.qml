import QtQuick
import Baibian.Model
import Baibian.View

// One of the two sides: its mark, its name, its wins, and whether it is its turn.
Rectangle {
    id: card

    required property MatchStatus status
    required property int side
    readonly property string mark: side === 0 ? "X" : "O"
    readonly property bool onTurn: status.turn === mark

    objectName: "side" + mark
    height: content.height + 36
    radius: 16
    color: onTurn ? Theme.surface : "transparent"
    border.color: onTurn ? Theme.accent : Theme.line
    border.width: onTurn ? 2 : 1
    Accessible.role: Accessible.Grouping
    Accessible.name: mark

    component Line: Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
    }

    Column {
        id: content

        anchors.centerIn: parent
        width: parent.width
        spacing: 6

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 60
            height: width
            radius: 14
            color: Theme.openCell

            MarkView {
                width: parent.width
                mark: card.mark
            }
        }
        Line {
            topPadding: 4
            text: card.status.names[card.side]
            font.pixelSize: 18
            font.weight: Font.Bold
        }
        Line {
            objectName: "wins" + card.mark
            text: qsTr("%n win(s)", "", card.status.tally[card.side])
            color: Theme.mutedText
        }
        Line {
            objectName: "state" + card.mark
            height: 20
            text: card.status.states[card.side]
            color: Theme.accent
            font.weight: Font.DemiBold
        }
    }
}
