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
    // This card may lie over the well. Its position is measured from the same origin as the field's.
    property Item card: null
    readonly property int stage: loop.stage

    function isUnderCard(part: Item): bool {
        const left = x + part.x;
        const top = y + part.y;
        return card !== null && left < card.x + card.width && card.x < left + part.width && top < card.y + card.height && card.y < top + part.height;
    }

    // A counter without a value does not belong to the mode, and is left out.
    component Counter: Conditional {
        id: counter

        property string labelObjectName
        required property string title
        required property string value
        property int alignment: Text.AlignRight

        active: value !== ""

        Component {
            StatLabel {
                objectName: counter.labelObjectName
                width: field.sideWidth - Theme.tinyGap
                title: counter.title
                value: counter.value
                valueSize: Math.max(Theme.largeFont, Math.round(0.8 * field.cell))
                alignment: counter.alignment
            }
        }
    }
    component CounterColumn: Column {
        id: column

        // Counters that a card would cut through are not shown at all.
        opacity: field.isUnderCard(column) ? 0 : 1
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.tinyGap
        spacing: Math.round(0.5 * field.cell) - Theme.tinyGap
    }

    hidden: stage === GameLoop.NotStarted || stage === GameLoop.Paused
    dimmed: loop.hasGravity && (stage === GameLoop.Over || stage === GameLoop.RoundOver)

    Column {
        id: underHold

        y: field.holdBottom + Theme.mediumGap
        opacity: field.isUnderCard(underHold) ? 0 : 1
        spacing: Theme.mediumGap

        Conditional {
            active: field.isInMatch

            MatchPlayerInfo {
                width: field.sideWidth
                scoreboard: field.scoreboard
                cell: field.cell
            }
        }
        Conditional {
            active: !field.hidden && field.stage !== GameLoop.Counting

            ClearBanner {
                width: field.sideWidth
                scoreboard: field.scoreboard
            }
        }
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
            labelObjectName: "clock"
            title: qsTr("Time")
            value: field.scoreboard.time
        }
        Counter {
            labelObjectName: "score"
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
