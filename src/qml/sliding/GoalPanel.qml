pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// A small picture of the solved board, which the board shows at full size while it is pressed. While
// Teach me is at two tiles that go in together, their trick takes its place.
Column {
    id: panel

    required property SlidingGame game
    readonly property alias held: holder.pressed
    readonly property bool showsTrick: game.guide.trickStep >= 0 && !game.paused
    readonly property size grid: game.tiles.size
    readonly property real cell: width / Math.max(grid.width, grid.height)

    spacing: Theme.gap

    Conditional {
        active: panel.showsTrick

        LastTwoTilesDiagram {
            width: panel.width
            guide: panel.game.guide
        }
    }
    Label {
        visible: !panel.showsTrick
        text: qsTr("Goal · hold to enlarge")
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
    }
    PictureItem {
        objectName: "goal"
        visible: !panel.showsTrick
        width: Math.round(panel.grid.width * panel.cell)
        height: Math.round(panel.grid.height * panel.cell)
        art: panel.game.tilePicture.art
        radius: Theme.radius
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
        visible: command.enabled
    }
    Label {
        width: panel.width
        visible: panel.game.tilePicture.hasLookAlikes && !playback.active && !panel.showsTrick
        text: qsTr("Some tiles look alike.")
        color: Theme.mutedText
        wrapMode: Text.Wrap
        font.pixelSize: Theme.smallFont
    }
    Conditional {
        id: playback

        active: panel.game.session.phase === Session.Answering && !panel.game.paused

        PlaybackBar {
            playback: panel.game.session.solverHelp.playback
        }
    }
}
