import QtQuick
import Baibian.Model
import Baibian.View

// The picture and name of one player of a match, with a dot for each round won.
Column {
    id: info

    required property Scoreboard scoreboard
    required property int cell

    spacing: Theme.tinyGap

    Avatar {
        anchors.horizontalCenter: parent.horizontalCenter
        avatar: info.scoreboard.avatar
        size: Math.min(Theme.control, 2 * info.cell)
    }
    Label {
        width: parent.width
        text: info.scoreboard.name
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: info.cell < 20 ? Theme.smallFont : Theme.noteFont
        font.weight: Font.DemiBold
    }
    DotIndicator {
        anchors.horizontalCenter: parent.horizontalCenter
        filled: info.scoreboard.roundsWon
        count: 3
        size: Theme.mediumGap
        color: Theme.accent
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("%n round(s) won", "", filled)
    }
}
