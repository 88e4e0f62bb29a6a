pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

FocusScope {
    id: page

    required property SlidingGame game
    readonly property bool solved: game.session.phase === Session.Finished

    focus: true

    GameFrame {
        id: frame

        readonly property real sideWidth: Math.round(Math.max(148, Math.min(230, width * 0.18)))
        readonly property real sideGap: margin - 2

        anchors.fill: parent
        visible: !page.game.setupShown && !page.game.cropper.shown
        focus: visible
        game: page.game
        instructions: page.game.movesOnHover ? qsTr("Move the pointer over a tile in line with the blank") : qsTr("Click or drag a tile in line with the blank · or use the arrow keys")
        newPuzzleIcon: "shuffle"
        ownButtonsWidth: setup.fullWidth + pause.width + 8
        ownButtons: [
            PushButton {
                id: setup

                objectName: "setup"
                text: qsTr("Picture and size")
                iconName: "picture"
                compact: frame.compact
                onClicked: page.game.setupShown = true
            },
            PushButton {
                id: pause

                objectName: "pause"
                text: page.game.paused ? qsTr("Resume") : qsTr("Pause")
                iconName: page.game.paused ? "play" : "pause"
                compact: true
                enabled: page.game.session.underWay
                onClicked: page.game.paused = !page.game.paused
            }
        ]

        SlidingKeys {
            id: keys

            anchors.fill: parent
            focus: true
            game: page.game
        }
        SlidingBoard {
            id: board

            x: Math.round((keys.width - width) / 2)
            y: Math.round((keys.height - height) / 2)
            room: Qt.size(keys.width - 2 * (frame.sideWidth + 2 * frame.sideGap), keys.height - 20)
            game: page.game
            peeking: keys.peeking || goal.held
            onTouched: keys.forceActiveFocus()

            FocusRing {
                innerRadius: board.rimWidth + 10
                visible: Theme.showsFocus && keys.activeFocus
            }
        }
        FigureTable {
            x: Math.round(Math.max(board.x - 56 - width, (board.x - width) / 2))
            y: Math.round((keys.height - height) / 2)
            width: frame.sideWidth
            title: qsTr("Records · %1").arg(page.game.caption)
            rows: page.game.standings
        }
        GoalPanel {
            id: goal

            x: keys.width - Math.round(Math.max(board.x - 56 - width, (board.x - width) / 2)) - width
            y: Math.max(0, Math.round((keys.height - width - 120) / 2))
            width: frame.sideWidth
            visible: !page.solved
            game: page.game
        }
        When {
            active: page.solved

            ResultCard {
                x: goal.x - 8
                y: Math.round((keys.height - height) / 2)
                width: frame.sideWidth + 16
                game: page.game
                remark: page.game.shortestRemark
            }
        }
    }
    // Both are loaded by name, so that they cost nothing until they are shown.
    Loader {
        anchors.fill: parent
        active: page.game.setupShown && !page.game.cropper.shown
        focus: active
        Component.onCompleted: setSource("SetupScreen.qml", {
            "game": page.game
        })
    }
    Loader {
        anchors.fill: parent
        active: page.game.cropper.shown
        focus: active
        Component.onCompleted: setSource("CropScreen.qml", {
            "cropper": page.game.cropper,
            "tiles": page.game.tiles
        })
    }
    // The keys go back to the tiles, even if a button had them last.
    Connections {
        function onRestarted(): void {
            keys.focus = true;
        }

        target: page.game.session
    }
}
