pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The header, notices, message and buttons that surround a game's board. Set its width and height instead
// of anchors.fill, which applies late and would have the board laid out several times.
FocusScope {
    id: frame

    required property Game game
    // This one line on how to play is shown above the board.
    property string instructions
    // The line is darker and larger if this is set.
    property bool emphasizesInstructions: false
    // A game that shows its message elsewhere turns this off, and its board gets the room.
    property bool showsMessage: true
    property bool hasConfettiBehindBoard: false
    property alias headerExtras: header.extras
    property alias ownStat: header.ownStat
    property alias showsClock: header.showsClock
    property alias showsStats: header.showsStats
    property alias ownButtons: commandBar.ownButtons
    property alias hasSetup: commandBar.hasSetup
    property alias accentsButton: commandBar.hasAccent
    property alias shortSetupText: commandBar.shortSetupText
    default property alias board: stage.data
    readonly property real margin: Theme.marginFor(width, height)

    // Returns the distance from the board to a panel that is centred in the room beside it, up to a limit.
    function distanceFromBoard(room: real, panelWidth: real): real {
        return Math.round(Math.min(2 * Theme.sectionGap, (room - panelWidth) / 2));
    }

    // Shows the confetti for something other than a win.
    function celebrate(): void {
        confetti.start();
    }

    focus: true

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: frame.margin - 2
        anchors.bottomMargin: frame.margin - Theme.tinyGap
        spacing: 0

        GameHeader {
            id: header

            Layout.leftMargin: frame.margin + Theme.tinyGap
            Layout.rightMargin: frame.margin + Theme.tinyGap
            game: frame.game
        }

        // A notice replaces the instructions. One of a single line fits without moving the board.
        Item {
            Layout.fillWidth: true
            Layout.leftMargin: frame.margin
            Layout.rightMargin: frame.margin
            Layout.preferredHeight: notice.implicitHeight > Theme.control ? notice.implicitHeight + 2 * Theme.gap : Theme.noteFont + 10

            Label {
                objectName: "instructions"
                anchors.centerIn: parent
                width: parent.width
                text: frame.instructions
                color: frame.emphasizesInstructions ? Theme.text : Theme.mutedText
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
                maximumLineCount: 2
                wrapMode: Text.Wrap
                font.pixelSize: frame.emphasizesInstructions ? Theme.bodyFont + 1 : Theme.noteFont
                font.weight: frame.emphasizesInstructions ? Font.Medium : Font.Normal
                opacity: frame.game.session.phase === Session.Playing && !notice.active ? 1 : 0

                // Only a goal is read out. The other lines tell how to use the mouse.
                ScreenReaderText {
                    opensWithScreen: true
                    text: frame.emphasizesInstructions && frame.game.session.phase === Session.Playing ? frame.instructions : ""
                }
            }

            NoticeArea {
                id: notice

                anchors.centerIn: parent
                width: parent.width
                maxHeight: frame.height / 3
                notices: frame.game.notices
            }
        }

        Item {
            id: stage

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.bottomMargin: frame.showsMessage ? 0 : frame.margin / 2
        }

        Item {
            id: messageSlot

            visible: frame.showsMessage
            implicitHeight: Theme.mediumControl
            Layout.fillWidth: true
            Layout.leftMargin: frame.margin
            Layout.rightMargin: frame.margin
            Layout.bottomMargin: frame.margin / 2

            Conditional {
                active: frame.showsMessage

                GameMessage {
                    width: messageSlot.width
                    game: frame.game
                }
            }
        }

        CommandBar {
            id: commandBar

            Layout.leftMargin: frame.margin
            Layout.rightMargin: frame.margin
            room: frame.width - 2 * frame.margin
            game: frame.game
        }
    }

    WinConfetti {
        id: confetti
        z: frame.hasConfettiBehindBoard ? -1 : 0
        anchors.fill: parent
        game: frame.game
    }
}
