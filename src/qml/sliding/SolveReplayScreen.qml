pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The replay of one solve, between its figures and the times of its rows.
ScreenFrame {
    id: screen

    required property SlidingGame game
    readonly property SolveReplayController replay: game.replay
    readonly property var places: replay.places
    readonly property real sideWidth: Math.round(Math.max(148, Math.min(230, width * 0.18)))

    notices: game.notices
    title: qsTr("Replay")
    remark: qsTr("Move %1 of %2").arg(replay.player.step).arg(replay.player.lastStep)

    buttons: PushButton {
        objectName: "copySolve"
        text: qsTr("Copy board and moves")
        onClicked: screen.replay.copyText()
    }

    Item {
        id: stage

        readonly property real cell: Math.max(8, Math.floor(Math.min((width - 2 * (screen.sideWidth + Theme.largeGap + Theme.gap)) / screen.replay.size.width, (height - 2 * Theme.gap) / screen.replay.size.height)))

        anchors.fill: parent
        anchors.bottomMargin: bar.height + Theme.mediumGap

        BoardRim {
            id: board

            objectName: "board"
            anchors.centerIn: parent
            width: screen.replay.size.width * stage.cell + 2 * Theme.gap
            height: screen.replay.size.height * stage.cell + 2 * Theme.gap
            radius: Theme.largeRadius

            Repeater {
                model: screen.replay.size.width * screen.replay.size.height - 1

                PictureItem {
                    required property int index
                    property real column: screen.places[index]?.x ?? 0
                    property real row: screen.places[index]?.y ?? 0

                    x: Theme.gap + 1 + Math.round(column * stage.cell)
                    y: Theme.gap + 1 + Math.round(row * stage.cell)
                    width: stage.cell - 2
                    height: width
                    art: screen.game.tilePicture.art
                    tile: index + 1

                    Behavior on column {
                        EaseAnimation {
                            duration: Theme.easeMs / 2
                        }
                    }
                    Behavior on row {
                        EaseAnimation {
                            duration: Theme.easeMs / 2
                        }
                    }
                }
            }
        }
        StatTable {
            anchors.right: board.left
            anchors.rightMargin: Math.min(2 * Theme.sectionGap, board.x - width)
            anchors.verticalCenter: board.verticalCenter
            width: screen.sideWidth
            title: qsTr("This solve")
            rows: screen.replay.figures
        }
        StatTable {
            anchors.left: board.right
            anchors.leftMargin: Math.min(2 * Theme.sectionGap, board.x - width)
            anchors.verticalCenter: board.verticalCenter
            width: screen.sideWidth
            visible: rows.length > 0
            title: qsTr("Time of each row")
            rows: screen.replay.rowTimes
            marked: screen.replay.presentRow
        }
    }
    ReplayBar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        player: screen.replay.player
    }
}
