pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The main screen of Falling Blocks.
FocusScope {
    id: page

    required property FallingGame game
    readonly property real margin: Theme.marginFor(width, height)

    focus: true

    Item {
        id: keys

        anchors.fill: parent
        focus: true
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Well")
        // Losing the focus pauses the game, because a held key's release would never arrive.
        onActiveFocusChanged: {
            if (!activeFocus)
                page.game.loop.pause();
        }
        Keys.onPressed: event => {
            if (!(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)))
                event.accepted = page.game.pressKey(event.key, event.nativeScanCode, event.isAutoRepeat, event.text);
        }
        Keys.onReleased: event => {
            if (!event.isAutoRepeat)
                page.game.releaseKey(event.key, event.nativeScanCode);
        }
    }
    Item {
        id: stage

        anchors.fill: parent
        anchors.margins: Theme.mediumGap
        anchors.leftMargin: page.margin + panel.width + Theme.mediumGap
        anchors.topMargin: Theme.gap + 2
        anchors.bottomMargin: Theme.gap + 2

        Playfield {
            anchors.centerIn: parent
            room: Qt.size(stage.width, stage.height)
            visible: page.game.session.phase !== Session.Loading
            hasKeys: keys.activeFocus
            game: page.game
        }
    }

    FallingPanel {
        id: panel

        anchors.left: parent.left
        anchors.top: parent.top
        anchors.bottom: parent.bottom
        anchors.leftMargin: page.margin
        anchors.topMargin: page.margin - 2
        anchors.bottomMargin: page.margin - Theme.tinyGap
        width: page.width < 900 ? 184 : 216
        game: page.game
    }

    WinConfetti {
        id: celebration

        anchors.fill: parent
        game: page.game
    }

    Connections {
        function onHappened(event: gameEvent): void {
            if (event.beginsAttempt)
                keys.focus = true;
        }

        target: page.game
    }

    Connections {
        function onStageChanged(): void {
            // A running game takes the keyboard focus back, even if a button had it.
            if (page.game.loop.live)
                keys.forceActiveFocus();
        }

        function onLocked(): void {
            if (page.game.session.phase === Session.Finished && page.game.highScores.rank === 1)
                celebration.start();
        }

        target: page.game.loop
    }
}
