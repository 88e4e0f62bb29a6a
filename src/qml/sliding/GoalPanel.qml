import QtQuick
import Baibian.Model
import Baibian.View

// A small picture of the solved board. While it is pressed, the board shows it at full size.
Column {
    id: panel

    required property SlidingGame game
    readonly property alias held: holder.pressed
    readonly property size grid: game.tiles.size
    readonly property real cell: width / Math.max(grid.width, grid.height)

    spacing: Theme.gap

    Label {
        text: qsTr("Goal · hold to enlarge")
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
    }
    PictureItem {
        objectName: "goal"
        width: Math.round(panel.grid.width * panel.cell)
        height: Math.round(panel.grid.height * panel.cell)
        art: panel.game.tilePicture.art
        radius: 10
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Goal")

        MouseArea {
            id: holder

            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
        }
    }
    CommandSwitch {
        command: panel.game.command("numbers")
        visible: !panel.game.tilePicture.isPlain
    }
    Label {
        width: panel.width
        visible: panel.game.tilePicture.hasLookAlikes && !playback.visible
        text: qsTr("Some tiles look alike.")
        color: Theme.mutedText
        wrapMode: Text.Wrap
        font.pixelSize: Theme.smallFont
    }
    PlaybackBar {
        id: playback

        visible: panel.game.session.phase === Session.Answering && !panel.game.paused
        playback: panel.game.session.solverHelp.playback
    }
}
