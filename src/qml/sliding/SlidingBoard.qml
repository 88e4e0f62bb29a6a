pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The sliding board with its tiles, as large as fits in `room`.
Item {
    id: board

    required property SlidingGame game
    required property size room
    property bool peeking: false

    readonly property size grid: game.tiles.size
    readonly property real rimWidth: room.height < 420 ? 8 : 12
    readonly property real cell: Math.max(8, Math.floor(Math.min((room.width - 2 * rimWidth) / grid.width, (room.height - 2 * rimWidth) / grid.height)))
    readonly property real pixelsPerCell: cell * Screen.devicePixelRatio
    readonly property bool showsGoal: !game.paused && (peeking || game.session.phase === Session.Ready)
    readonly property int travelMs: {
        if (game.session.phase === Session.Answering)
            return Math.min(1.5 * Theme.easeMs, game.session.solverHelp.playback.interval);
        return game.movesOnHover ? 0 : Theme.easeMs;
    }

    signal touched

    function announceBoard(): void {
        lastMove.text = game.tiles.boardInWords();
    }

    width: grid.width * cell + 2 * rimWidth
    height: grid.height * cell + 2 * rimWidth
    onPixelsPerCellChanged: game.tilePicture.keepSharp()

    OpeningDelay {
        id: opening
    }
    BoardRim {
        anchors.fill: parent
        radius: board.rimWidth + 10
    }
    Item {
        anchors.fill: parent
        anchors.margins: board.rimWidth

        Item {
            objectName: "tiles"
            anchors.fill: parent
            visible: !board.showsGoal && !board.game.paused

            Repeater {
                model: opening.hasPassed || !board.showsGoal ? board.game.tiles : null

                TileView {
                    game: board.game
                    cell: board.cell
                    travelMs: board.travelMs
                    onArrived: news => {
                        // A shuffle moves every tile, and Qt.callLater() describes the board only once.
                        if (board.game.session.moves > 0 || board.game.command("redo").enabled)
                            lastMove.text = news;
                        else
                            Qt.callLater(board.announceBoard);
                    }
                }
            }

            Conditional {
                active: opening.hasPassed || !board.showsGoal

                TeachModeOverlay {
                    z: 3
                    guide: board.game.guide
                    cell: board.cell
                }
            }
            ScreenReaderText {
                id: lastMove

                text: ""
            }
        }
        Conditional {
            active: board.showsGoal

            PictureItem {
                objectName: "wholePicture"
                width: board.grid.width * board.cell
                height: board.grid.height * board.cell
                art: board.game.tilePicture.art
                radius: Theme.radius
            }
        }
        Conditional {
            active: board.game.paused

            Column {
                x: Math.round((board.grid.width * board.cell - width) / 2)
                y: Math.round((board.grid.height * board.cell - height) / 2)
                spacing: Theme.mediumGap

                Badge {
                    anchors.horizontalCenter: parent.horizontalCenter
                    size: Math.min(64, board.height / 3)
                    color: Theme.openCell
                    icon: "play"
                    iconColor: "white"
                }
                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: qsTr("Paused")
                    color: "white"
                    font.pixelSize: Theme.largeFont + 2
                    font.weight: Font.Bold
                }
            }
        }
        TilePointer {
            objectName: "board"
            anchors.fill: parent
            game: board.game
            cell: board.cell
            onPressedChanged: {
                if (pressed)
                    board.touched();
            }
        }
    }
}
