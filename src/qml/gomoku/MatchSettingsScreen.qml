pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The "Rules and players" screen.
ScreenFrame {
    id: screen

    required property GomokuGame game
    readonly property MatchSettings settings: game.matchSettings
    readonly property var sides: [15, 19, 20]
    readonly property var thinkingTimes: [1, 3, 10, 30]
    readonly property real columnWidth: Math.floor(Math.min(520, (width - 2 * margin - Theme.sectionGap) / 2))

    notices: game.notices
    title: qsTr("Rules and players")
    widestContent: 2 * columnWidth + Theme.sectionGap

    buttons: DoneButton {
        appScreen: screen.appScreen
    }

    ColumnLayout {
        id: players

        width: screen.columnWidth
        spacing: Theme.gap

        FieldCaption {
            text: qsTr("Opponent")
        }
        ChoiceRow {
            objectName: "level"
            columns: 3
            names: screen.settings.levelTitles
            current: screen.settings.level
            onPicked: index => screen.settings.level = index
        }
        Note {
            Layout.minimumHeight: 2 * Theme.largeFont
            text: [qsTr("Two people take turns."), qsTr("Level 1 of 8 mostly overlooks your rows. A small child can win."), qsTr("Level 2 of 8 often overlooks your rows."), qsTr("Level 3 of 8 sometimes overlooks your rows."), qsTr("Level 4 of 8 sees most threats, but doesn’t plan."), qsTr("Level 5 of 8 looks a move or two ahead."), qsTr("Level 6 of 8 overlooks nothing, and plans short attacks."), qsTr("Level 7 of 8 plans long attacks."), qsTr("Level 8 of 8 plays as well as it can.")][screen.settings.level]
        }
        PartnerPicker {
            Layout.fillWidth: true
            visible: screen.settings.level === 0 && screen.game.players.hasSeveral
            players: screen.game.players
        }
        ChoiceRow {
            objectName: "begins"
            visible: screen.settings.level > 0
            names: screen.settings.usesSwap2 ? [qsTr("You begin"), qsTr("The computer begins")] : [qsTr("You play Black"), qsTr("You play White")]
            current: screen.settings.computerBegins ? 1 : 0
            onPicked: index => screen.settings.computerBegins = index === 1
        }
        FieldCaption {
            visible: thinkingTime.visible
            text: qsTr("Thinking time for a move")
        }
        ChoiceRow {
            id: thinkingTime

            objectName: "thinkingTime"
            visible: screen.settings.level === screen.settings.levelTitles.length - 1
            names: screen.thinkingTimes.map(seconds => qsTr("%1 s").arg(seconds))
            current: screen.thinkingTimes.indexOf(screen.settings.thinkingSeconds)
            onPicked: index => screen.settings.thinkingSeconds = screen.thinkingTimes[index]
        }
        Note {
            text: qsTr("You can change the opponent or your side in the middle of a game. The stones stay, and the game counts as assisted.")
        }
    }
    DiagramItem {
        readonly property real room: parent.height - Math.max(players.height, rules.height) - screen.margin

        anchors.horizontalCenter: players.right
        anchors.horizontalCenterOffset: Theme.sectionGap / 2
        y: parent.height - room
        width: Math.floor(Math.min(room, 560))
        height: width
        visible: room > 140
        diagram: screen.game.points.diagram
    }
    ColumnLayout {
        id: rules

        anchors.left: players.right
        anchors.leftMargin: Theme.sectionGap
        width: screen.columnWidth
        spacing: Theme.gap

        FieldCaption {
            text: qsTr("Rule")
        }
        ChoiceRow {
            objectName: "rule"
            names: [qsTr("Freestyle"), qsTr("Standard"), qsTr("Renju")]
            current: screen.settings.rule
            onPicked: index => screen.settings.rule = index
        }
        Note {
            Layout.minimumHeight: 2 * Theme.largeFont
            text: [qsTr("Five or more in a row win."), qsTr("Exactly five in a row win."), qsTr("Black needs exactly five, and may not make two open threes, two fours or a longer row.")][screen.settings.rule]
        }
        FieldCaption {
            text: qsTr("Board")
        }
        ChoiceRow {
            objectName: "side"
            names: screen.sides.map(side => `${side}×${side}`)
            current: screen.sides.indexOf(screen.settings.side)
            onPicked: index => screen.settings.side = screen.sides[index]
        }
        Note {
            text: qsTr("Each board and rule keeps its own game. Renju is played on 15×15.")
        }
        ToggleSwitch {
            objectName: "swap2"
            Layout.topMargin: Theme.gap
            text: qsTr("Open with Swap2")
            on: screen.settings.usesSwap2
            onClicked: screen.settings.usesSwap2 = !on
        }
        Note {
            text: qsTr("One player lays three stones, and the other chooses a colour, so that beginning is no advantage. It applies to new games.")
        }
    }
}
