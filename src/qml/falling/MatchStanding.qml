import QtQuick
import Baibian.Model
import Baibian.View

// The picture and name of one player of a match, with a dot for each round won.
Column {
    id: standing

    required property Scoreboard scoreboard
    required property int cell

    spacing: Theme.tinyGap

    Avatar {
        anchors.horizontalCenter: parent.horizontalCenter
        avatar: standing.scoreboard.avatar
        size: Math.min(Theme.control, 2 * standing.cell)
    }
    Label {
        width: parent.width
        text: standing.scoreboard.name
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: standing.cell < 20 ? Theme.smallFont : Theme.noteFont
        font.weight: Font.DemiBold
    }
    DotIndicator {
        anchors.horizontalCenter: parent.horizontalCenter
        filled: standing.scoreboard.roundsWon
        count: 3
        size: Theme.mediumGap
        color: Theme.accent
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("%n round(s) won", "", filled)
    }
}
