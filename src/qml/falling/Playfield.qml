pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The well, as large as `room` allows, between the held piece and the next pieces.
Item {
    id: field

    required property FallingGame game
    required property size room
    property bool hasKeys: false
    readonly property int stage: game.loop.stage
    readonly property bool hidden: stage === GameLoop.NotStarted || stage === GameLoop.Paused
    readonly property int cell: Math.max(8, Math.floor(Math.min(room.height / (game.well.shownRows + 0.45), room.width / 19.2)))
    readonly property int rim: Math.round(0.35 * cell)
    readonly property int sideWidth: Math.round(3.9 * cell)

    width: tray.width + 2 * (sideWidth + rim)
    height: tray.height

    BoardRim {
        id: tray

        objectName: "well"
        anchors.horizontalCenter: parent.horizontalCenter
        width: view.width + 2 * field.rim
        height: view.y + view.height + field.rim
        radius: 1.5 * field.rim

        FocusRing {
            innerRadius: tray.radius
            visible: Theme.showsFocus && field.hasKeys
        }

        WellView {
            id: view

            x: field.rim
            y: Math.round(0.1 * field.cell)
            well: field.game.well
            cell: field.cell
            patterned: field.game.handlingSettings.patterned
            hidden: field.hidden
            opacity: field.stage === GameLoop.Over ? 0.55 : 1
        }
        Conditional {
            active: field.stage === GameLoop.Counting

            Rectangle {
                anchors.centerIn: tray
                width: 3.4 * field.cell
                height: width
                radius: width / 2
                color: Theme.gold

                Label {
                    objectName: "countdown"
                    anchors.centerIn: parent
                    text: field.game.loop.countdown.toString()
                    color: Theme.boardRim
                    font.pixelSize: 2 * field.cell
                    font.weight: Font.Bold
                }
            }
        }
        Conditional {
            active: field.game.loop.watching && field.stage === GameLoop.Running

            Label {
                anchors.horizontalCenter: tray.horizontalCenter
                topPadding: 4 * field.cell
                width: view.width
                text: qsTr("The computer is playing.") + "\n" + qsTr("Press a key to take over.")
                color: Theme.sidebarText
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
                font.pixelSize: Math.max(Theme.noteFont, Math.round(0.42 * field.cell))
            }
        }
        Conditional {
            active: field.hidden && field.game.session.phase !== Session.Loading

            StartCard {
                anchors.centerIn: tray
                width: Math.min(view.width - field.rim, 300)
                game: field.game
            }
        }
        Conditional {
            active: field.stage === GameLoop.Over

            SummaryCard {
                anchors.centerIn: tray
                width: Math.min(view.width - field.rim, 300)
                game: field.game
            }
        }
    }

    PieceTray {
        id: hold

        objectName: "hold"
        width: field.sideWidth
        visible: field.game.well.hasHold
        title: qsTr("Hold")
        pieces: [field.game.well.held]
        patterned: field.game.handlingSettings.patterned
        hidden: field.hidden
        dimmed: !field.game.well.canHold
    }
    ClearBanner {
        anchors.top: hold.bottom
        anchors.topMargin: Theme.largeGap
        width: field.sideWidth
        scoreboard: field.game.scoreboard
        muted: field.hidden || field.stage === GameLoop.Counting
    }
    PieceTray {
        objectName: "next"
        anchors.right: parent.right
        width: field.sideWidth
        title: qsTr("Next")
        pieces: field.game.well.next
        patterned: field.game.handlingSettings.patterned
        hidden: field.hidden
    }

    Column {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.tinyGap
        width: field.sideWidth - Theme.tinyGap
        spacing: 0.4 * field.cell

        component WellStat: StatLabel {
            width: parent.width
            visible: value !== ""
            valueSize: Math.max(Theme.largeFont + 2, Math.round(0.75 * field.cell))
        }

        WellStat {
            title: qsTr("Level")
            value: field.game.scoreboard.level
        }
        WellStat {
            title: qsTr("Rows")
            value: field.game.scoreboard.rows
        }
        WellStat {
            title: qsTr("Time")
            value: field.game.scoreboard.showsTime ? field.game.session.time : ""
        }
        WellStat {
            objectName: "score"
            title: qsTr("Score")
            value: field.game.scoreboard.score
        }
    }
}
