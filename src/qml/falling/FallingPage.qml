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

    Row {
        id: fields

        // A single well leaves room for a card on either side.
        readonly property size room: Qt.size(page.isMatch ? (keys.width - 2 * page.margin - spacing) / 2 : keys.width - 2 * 170, keys.height - Theme.mediumGap)

        anchors.centerIn: parent
        anchors.verticalCenterOffset: Theme.smallGap
        height: ownField.height
        spacing: page.width < 1000 ? Theme.gap : 2 * Theme.sectionGap
        visible: page.falling.session.phase !== Session.Loading

        component Field: Playfield {
            room: fields.room
            loop: page.falling.loop
            patterned: page.falling.handlingSettings.patterned
            isInMatch: page.isMatch
        }

        Field {
            id: ownField

            well: page.falling.well
            scoreboard: page.falling.scoreboard
            hasKeys: keys.activeFocus
        }
        Conditional {
            active: page.isMatch

            Field {
                well: page.falling.rivalWell
                scoreboard: page.falling.rivalScoreboard
            }
        }
    }

    Item {
        id: beside

        readonly property real room: (keys.width - fields.width) / 2 - Theme.gap
        readonly property real panelWidth: Math.floor(Math.min(260, room - Theme.gap))
        readonly property bool isShort: height < 460
        readonly property real distance: page.distanceFromBoard(room, panelWidth)

        anchors.fill: fields
        visible: fields.visible

        Conditional {
            active: !page.falling.loop.hasGravity

            KeyTable {
                anchors.right: beside.left
                anchors.rightMargin: beside.distance
                width: Math.min(190, beside.panelWidth)
                spacing: Theme.tinyGap
                keysWidth: 84
                rows: page.falling.keymap.legend
            }
        }
        Conditional {
            active: page.mode === "sprint" && !(startCard.active && beside.isShort)

            SplitTable {
                anchors.right: beside.left
                anchors.rightMargin: beside.distance
                width: Math.min(210, beside.panelWidth)
                splits: page.falling.summary.splits
            }
        }
        Conditional {
            active: page.mode === "puzzle"

            PuzzleAdvice {
                anchors.left: beside.right
                anchors.leftMargin: beside.distance
                width: beside.panelWidth
                game: page.falling
            }
        }
        Conditional {
            active: page.mode === "puzzle" && page.falling.summary.isSolvedPuzzle

            ResultCard {
                anchors.left: beside.right
                anchors.leftMargin: beside.distance
                anchors.verticalCenter: beside.verticalCenter
                width: beside.panelWidth
                game: page.falling
            }
        }
        Conditional {
            active: page.stage === GameLoop.Over && page.mode !== "puzzle"

            SummaryCard {
                readonly property bool fitsBeside: !page.isMatch && beside.panelWidth >= 230

                x: Math.round(fitsBeside ? beside.width + beside.distance : (beside.width - width) / 2)
                anchors.verticalCenter: beside.verticalCenter
                width: fitsBeside ? beside.panelWidth : 230
                isShort: beside.isShort
                game: page.falling
            }
        }
        Conditional {
            id: startCard

            active: page.stage === GameLoop.NotStarted || page.stage === GameLoop.Paused

            // In a match against the computer, the card stays on the player's own well if it fits.
            StartCard {
                x: Math.round(((width < ownField.wellView.width ? ownField.width : beside.width) - width) / 2)
                anchors.verticalCenter: beside.verticalCenter
                isShort: beside.isShort
                game: page.falling
            }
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
