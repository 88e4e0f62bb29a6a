import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The card of one player: their mark, name and wins, and whether it is their turn.
Rectangle {
    id: card

    required property MatchStatus status
    required property int side
    readonly property string mark: side === 0 ? "X" : "O"
    readonly property bool onTurn: status.turn === mark

    objectName: "side" + mark
    height: content.implicitHeight + 2 * (Theme.largeGap + 2)
    radius: 16
    color: onTurn ? Theme.surface : "transparent"
    border.color: onTurn ? Theme.accent : Theme.line
    border.width: onTurn ? 2 : 1
    Accessible.role: Accessible.Grouping
    Accessible.name: mark

    ColumnLayout {
        id: content

        anchors.centerIn: parent
        width: parent.width
        spacing: Theme.smallGap

        Rectangle {
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: 60
            implicitHeight: 60
            radius: 14
            color: Theme.openCell

            MarkView {
                width: parent.width
                mark: card.mark
            }
        }
        CardLabel {
            topPadding: Theme.tinyGap
            text: card.status.names[card.side]
            font.pixelSize: Theme.largeFont
            font.weight: Font.Bold
        }
        CardLabel {
            objectName: "wins" + card.mark
            text: qsTr("%n win(s)", "", card.status.tally[card.side])
            color: Theme.mutedText
        }
        CardLabel {
            objectName: "state" + card.mark
            Layout.preferredHeight: Theme.bodyFont + 5
            text: card.status.states[card.side]
            color: Theme.accent
            font.weight: Font.DemiBold
        }
    }
}
