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
        setupText: qsTr("Picture and size")
        setupWord: qsTr("Picture")
        setupIcon: "picture"
        onSetupClicked: page.game.setupShown = true

        ownButtons: PushButton {
            objectName: "pause"
            text: page.game.paused ? qsTr("Resume") : qsTr("Pause")
            iconName: page.game.paused ? "play" : "pause"
            compact: true
            enabled: page.game.session.underWay
            onClicked: page.game.paused = !page.game.paused
        }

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
        StatTable {
            x: frame.insetBeside(board.x, width)
            y: Math.round((keys.height - height) / 2)
            width: frame.sideWidth
            title: qsTr("Records · %1").arg(page.game.caption)
            rows: page.game.records.rows
        }
        GoalPanel {
            id: goal

            x: keys.width - frame.insetBeside(board.x, width) - width
            y: Math.max(0, Math.round((keys.height - width - 120) / 2))
            width: frame.sideWidth
            visible: !page.solved
            game: page.game
        }
        Conditional {
            active: page.solved

            ResultCard {
                x: goal.x - 8
                y: Math.round((keys.height - height) / 2)
                width: frame.sideWidth + 16
                game: page.game
                remark: page.game.records.shortestRemark
            }
        }
    }
    LazyScreen {
        active: page.game.setupShown && !page.game.cropper.shown
        file: Qt.resolvedUrl("SetupScreen.qml")
        initialProperties: ({
            "game": page.game
        })
    }
    LazyScreen {
        active: page.game.cropper.shown
        file: Qt.resolvedUrl("CropScreen.qml")
        initialProperties: ({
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
