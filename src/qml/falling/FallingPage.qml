pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The main screen of Falling Blocks, with one well or two.
GameFrame {
    id: page

    readonly property FallingGame falling: game as FallingGame
    readonly property string mode: falling.modeChooser.mode
    readonly property bool isMatch: mode === "versus"
    readonly property int stage: falling.loop.stage

    showsStats: false
    showsMessage: false
    accentsButton: mode === "puzzle" && stage !== GameLoop.Over
    instructions: falling.modeChooser.goal
    emphasizesInstructions: mode === "puzzle"

    headerExtras: StatLabel {
        objectName: "best"
        visible: value !== ""
        title: qsTr("Best")
        value: page.falling.summary.best
    }
    ownButtons: CommandButton {
        command: page.falling.command(page.mode === "puzzle" ? "puzzles" : page.mode === "practice" ? "edit" : "pause")
        compact: page.width < 900 && !page.isMatch
    }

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
                page.falling.loop.pause();
        }
        Keys.onPressed: event => {
            if (!(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)))
                event.accepted = page.falling.pressKey(event.key, event.nativeScanCode, event.isAutoRepeat, event.text);
        }
        Keys.onReleased: event => {
            if (!event.isAutoRepeat)
                page.falling.releaseKey(event.key, event.nativeScanCode);
        }

        ScreenReaderText {
            text: page.stage === GameLoop.Running && !page.falling.loop.watching ? page.falling.well.landingText : ""
        }
    }

    // The wells are made only once their size is known, or fonts would be loaded for sizes that are never shown.
    Conditional {
        active: keys.height > 0

        PlayArea {
            width: keys.width
            height: keys.height
            game: page.falling
            frame: page
            hasKeys: keys.activeFocus
        }
    }

    Connections {
        function onHappened(event: gameEvent): void {
            if (event.changesPosition && !page.falling.loop.hasGravity || event.beginsAttempt)
                keys.focus = true;
        }

        target: page.falling
    }
    Connections {
        function onStageChanged(): void {
            // A running game takes the keyboard focus back, even if a button had it.
            if (page.falling.loop.live && page.falling.session.isInView)
                keys.forceActiveFocus();
        }

        function onLocked(): void {
            if (page.falling.session.phase === Session.Finished && page.falling.summary.isNewBest)
                page.celebrate();
        }

        target: page.falling.loop
    }
}
