pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The one or two wells of the main screen, with the cards that appear beside and over them.
Item {
    id: area

    required property FallingGame game
    required property GameFrame frame
    required property bool hasKeys
    readonly property string mode: game.modeChooser.mode
    readonly property bool isMatch: mode === "versus"
    readonly property int stage: game.loop.stage
    // This is the start card or the summary card, while one of them exists.
    property Item card: null

    Row {
        id: fields

        // A single well leaves room for a card on either side.
        readonly property size room: Qt.size(area.isMatch ? (area.width - 2 * area.frame.margin - spacing) / 2 : area.width - 2 * 170, area.height - Theme.mediumGap)

        anchors.centerIn: parent
        anchors.verticalCenterOffset: Theme.smallGap
        height: ownField.height
        spacing: area.frame.width < 1000 ? Theme.gap : 2 * Theme.sectionGap
        visible: area.game.session.phase !== Session.Loading

        component Field: Playfield {
            room: fields.room
            loop: area.game.loop
            patterned: area.game.handlingSettings.patterned
            isInMatch: area.isMatch
            card: area.card
        }

        Field {
            id: ownField

            well: area.game.well
            scoreboard: area.game.scoreboard
            hasKeys: area.hasKeys
        }
        Conditional {
            active: area.isMatch

            Field {
                well: area.game.rivalWell
                scoreboard: area.game.rivalScoreboard
            }
        }
    }

    Item {
        id: beside

        readonly property real room: (area.width - fields.width) / 2 - Theme.gap
        readonly property real panelWidth: Math.floor(Math.min(260, room - Theme.gap))
        readonly property bool isShort: height < 460
        readonly property real distance: area.frame.distanceFromBoard(room, panelWidth)

        anchors.fill: fields
        visible: fields.visible

        Conditional {
            active: !area.game.loop.hasGravity

            KeyTable {
                anchors.right: beside.left
                anchors.rightMargin: beside.distance
                width: Math.min(190, beside.panelWidth)
                spacing: Theme.tinyGap
                keysWidth: 84
                rows: area.game.keymap.legend
            }
        }
        Conditional {
            active: area.mode === "sprint" && !(startCard.active && beside.isShort)

            SplitTable {
                anchors.right: beside.left
                anchors.rightMargin: beside.distance
                width: Math.min(210, beside.panelWidth)
                splits: area.game.summary.splits
            }
        }
        Conditional {
            active: area.mode === "puzzle"

            PuzzleAdvice {
                anchors.left: beside.right
                anchors.leftMargin: beside.distance
                width: beside.panelWidth
                game: area.game
            }
        }
        Conditional {
            active: area.mode === "puzzle" && area.game.summary.isSolvedPuzzle

            ResultCard {
                anchors.left: beside.right
                anchors.leftMargin: beside.distance
                anchors.verticalCenter: beside.verticalCenter
                width: beside.panelWidth
                game: area.game
            }
        }
        Conditional {
            active: area.stage === GameLoop.Over && area.mode !== "puzzle"

            SummaryCard {
                id: summary

                readonly property bool fitsBeside: !area.isMatch && beside.panelWidth >= 230

                x: Math.round(fitsBeside ? beside.width + beside.distance : (beside.width - width) / 2)
                anchors.verticalCenter: beside.verticalCenter
                width: fitsBeside ? beside.panelWidth : 230
                isShort: beside.isShort
                game: area.game
                Component.onCompleted: area.card = summary
            }
        }
        Conditional {
            id: startCard

            active: area.stage === GameLoop.NotStarted || area.stage === GameLoop.Paused

            // In a match against the computer, the card stays on the player's own well if it fits.
            StartCard {
                id: start

                x: Math.round(((width < ownField.wellView.width ? ownField.width : beside.width) - width) / 2)
                anchors.verticalCenter: beside.verticalCenter
                isShort: beside.isShort
                game: area.game
                Component.onCompleted: area.card = start
            }
        }
    }
}
