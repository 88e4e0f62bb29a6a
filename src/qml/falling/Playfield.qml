pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// One well of the game that is being played, with its counters beside it.
WellWithHoldAndNext {
    id: field

    required property GameLoop loop
    required property Scoreboard scoreboard
    property bool isInMatch: false
    readonly property int stage: loop.stage

    component Counter: StatLabel {
        width: field.sideWidth - Theme.tinyGap
        visible: value !== ""
        valueSize: Math.max(Theme.largeFont, Math.round(0.8 * field.cell))
    }
    component CounterColumn: Column {
        // Beside a small well, the card that starts the game would cut through the counters.
        visible: !field.hidden || field.cell >= 22
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.tinyGap
        spacing: Math.round(0.5 * field.cell) - Theme.tinyGap
    }

    hidden: stage === GameLoop.NotStarted || stage === GameLoop.Paused
    dimmed: loop.hasGravity && (stage === GameLoop.Over || stage === GameLoop.RoundOver)

    Column {
        id: header

        y: field.holdBottom + Theme.mediumGap
        width: field.sideWidth
        spacing: Theme.tinyGap

        Avatar {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: field.isInMatch
            avatar: field.scoreboard.avatar
            size: Math.min(Theme.control, 2 * field.cell)
        }
        Label {
            width: parent.width
            visible: field.isInMatch
            text: field.scoreboard.name
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: field.cell < 20 ? Theme.smallFont : Theme.noteFont
            font.weight: Font.DemiBold
        }
        DotIndicator {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: field.isInMatch
            filled: field.scoreboard.roundsWon
            count: 3
            size: Theme.mediumGap
            color: Theme.accent
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("%n round(s) won", "", filled)
        }
    }
    ClearBanner {
        y: header.y + header.height + (field.isInMatch ? Theme.mediumGap : 0)
        width: field.sideWidth
        scoreboard: field.scoreboard
        muted: field.hidden || field.stage === GameLoop.Counting
    }

    CounterColumn {
        Counter {
            title: qsTr("Sent")
            value: field.scoreboard.sent
        }
        Counter {
            title: qsTr("Level")
            value: field.scoreboard.level
        }
        Counter {
            title: qsTr("Rows")
            value: field.scoreboard.rows
        }
        Counter {
            objectName: "clock"
            title: qsTr("Time")
            value: field.scoreboard.time
        }
        Counter {
            objectName: "score"
            title: qsTr("Score")
            value: field.scoreboard.score
        }
    }
    CounterColumn {
        x: field.width - width

        Counter {
            title: qsTr("Pieces/s")
            value: field.scoreboard.piecesPerSecond
            alignment: Text.AlignLeft
        }
        Counter {
            title: qsTr("Keys/piece")
            value: field.scoreboard.keysPerPiece
            alignment: Text.AlignLeft
        }
        Counter {
            title: qsTr("Faults")
            value: field.scoreboard.faults
            alignment: Text.AlignLeft
        }
    }

    Conditional {
        active: field.stage === GameLoop.Counting

        Rectangle {
            anchors.centerIn: field
            width: 3.4 * field.cell
            height: width
            radius: width / 2
            color: Theme.gold

            Label {
                objectName: "countdown"
                anchors.centerIn: parent
                text: field.loop.countdown.toString()
                color: Theme.boardRim
                font.pixelSize: 2 * field.cell
                font.weight: Font.Bold
            }
        }
    }
    Conditional {
        active: field.stage === GameLoop.RoundOver && field.scoreboard.hasWonRound

        OutcomeCard {
            anchors.centerIn: field
            width: field.wellView.width - field.rim
            announcement: roundResult.text

            Badge {
                Layout.alignment: Qt.AlignHCenter
                size: Theme.control
                color: Theme.gold
                icon: "star"
                iconColor: "white"
            }
            CardLabel {
                id: roundResult

                objectName: "roundResult"
                text: qsTr("%1 wins the round").arg(field.scoreboard.name)
                font.weight: Font.DemiBold
            }
        }
    }
    Conditional {
        active: field.loop.watching && field.loop.hasGravity && field.stage === GameLoop.Running

        Label {
            anchors.horizontalCenter: field.horizontalCenter
            topPadding: 4 * field.cell
            width: field.wellView.width
            text: qsTr("The computer is playing.") + "\n" + qsTr("Press a key to take over.")
            color: Theme.sidebarText
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font.pixelSize: Math.max(Theme.noteFont, Math.round(0.42 * field.cell))
        }
    }
}
