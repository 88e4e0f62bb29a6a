import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The card of one player: their mark, name and wins, and whether it is their turn.
Rectangle {
    id: card

    required property MatchStatus status
    required property int side
    property bool isShort: false
    readonly property string mark: side === 0 ? "X" : "O"
    readonly property string avatar: status.avatars[side]
    // The picture of the player's mark or stone fills this item.
    default property alias markPicture: markFrame.data
    readonly property bool onTurn: status.turn === mark

    objectName: "side" + mark
    height: content.implicitHeight + 2 * (isShort ? Theme.gap : Theme.largeGap + 2)
    radius: Theme.largeRadius
    color: onTurn ? Theme.surface : "transparent"
    border.color: onTurn ? Theme.accent : Theme.line
    border.width: onTurn ? 2 : 1
    Accessible.role: Accessible.Grouping
    Accessible.name: mark

    ColumnLayout {
        id: content

        anchors.centerIn: parent
        width: parent.width
        spacing: card.isShort ? 2 : Theme.smallGap

        // With an avatar, the mark shrinks to a badge in its corner.
        Item {
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: (card.avatar === "" ? 60 : 72) - (card.isShort ? Theme.largeGap : 0)
            implicitHeight: implicitWidth

            Avatar {
                anchors.fill: parent
                avatar: card.avatar
            }
            Item {
                id: markFrame

                anchors.right: parent.right
                anchors.bottom: parent.bottom
                anchors.rightMargin: card.avatar === "" ? 0 : -Theme.mediumGap
                width: card.avatar === "" ? parent.width : Theme.tinyControl + 2
                height: width
            }
        }
        CardLabel {
            objectName: "name" + card.mark
            leftPadding: Theme.tinyGap
            rightPadding: Theme.tinyGap
            elide: Text.ElideRight
            maximumLineCount: 2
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
