import QtQuick
import Baibian.Model
import Baibian.View

// The header, message and buttons that surround every game's board.
FocusScope {
    id: frame

    required property Game game
    // One quiet line on how to play.
    property string instructions
    property alias ownStat: header.ownStat
    property alias newPuzzleIcon: controls.newPuzzleIcon
    property alias ownButtons: controls.ownButtons
    property alias setupText: controls.setupText
    property alias setupWord: controls.setupWord
    property alias setupIcon: controls.setupIcon
    default property alias board: stage.data

    readonly property real margin: Theme.marginFor(width, height)

    signal setupClicked

    // From the edge, for a panel in the gap beside the board: centred there, but never far from the board.
    function insetBeside(gap: real, panelWidth: real): real {
        return Math.round(Math.max(gap - 56 - panelWidth, (gap - panelWidth) / 2));
    }

    GameHeader {
        id: header

        x: frame.margin + 4
        y: frame.margin - 2
        width: frame.width - 2 * x
        game: frame.game
    }
    Label {
        id: instructionsLine

        anchors.top: header.bottom
        anchors.topMargin: 4
        anchors.horizontalCenter: parent.horizontalCenter
        height: 20
        text: frame.instructions
        color: Theme.mutedText
        font.pixelSize: 14
        opacity: frame.game.session.phase === Session.Playing ? 1 : 0
    }
    Item {
        id: stage

        anchors.top: instructionsLine.bottom
        anchors.bottom: message.top
        width: parent.width
    }
    GameMessage {
        id: message

        anchors.bottom: controls.top
        anchors.bottomMargin: frame.margin / 2
        x: frame.margin
        width: frame.width - 2 * x
        game: frame.game
    }
    CommandBar {
        id: controls

        anchors.bottom: parent.bottom
        anchors.bottomMargin: frame.margin - 4
        x: frame.margin
        width: frame.width - 2 * x
        game: frame.game
        onSetupClicked: frame.setupClicked()
    }
    WinConfetti {
        anchors.fill: parent
        session: frame.game.session
    }
}
