pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The replay of a game, or the pages of a fumen.
ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property ReplayViewer replay: game.replay

    notices: game.notices
    title: replay.isFumen ? qsTr("Fumen") : qsTr("Replay")
    remark: replay.remark

    buttons: [
        CommandButton {
            command: screen.game.command("copyPosition")
            text: qsTr("Copy position")
            tip: command.label
            compact: screen.width < 1000
        },
        CommandButton {
            command: screen.game.command("copyGame")
            text: qsTr("Copy all")
            tip: command.label
            compact: screen.width < 1000
        },
        PushButton {
            objectName: "practise"
            text: qsTr("Go on in Practice")
            primary: true
            onClicked: screen.game.practiseReplayedPosition()
        }
    ]

    Item {
        id: stage

        anchors.fill: parent
        anchors.bottomMargin: bar.height + Theme.mediumGap

        Row {
            id: wells

            anchors.centerIn: parent
            spacing: screen.width < 1000 ? Theme.gap : 2 * Theme.sectionGap

            component Well: WellWithHoldAndNext {
                room: Qt.size(screen.replay.isMatch ? (stage.width - wells.spacing) / 2 : stage.width - 2 * 150, stage.height)
                patterned: screen.game.handlingSettings.patterned
            }

            Well {
                well: screen.replay.well
            }
            Conditional {
                active: screen.replay.isMatch

                Well {
                    well: screen.replay.rivalWell
                }
            }
        }
        ColumnLayout {
            anchors.left: wells.right
            anchors.leftMargin: Theme.largeGap
            width: Math.min(240, (stage.width - wells.width) / 2 - Theme.largeGap)
            visible: !screen.replay.isMatch
            spacing: Theme.mediumGap

            StatTable {
                Layout.fillWidth: true
                rows: screen.replay.figures
            }
            Label {
                objectName: "comment"
                Layout.fillWidth: true
                text: screen.replay.comment
                color: screen.replay.isFumen ? Theme.text : Theme.warning
                elide: Text.ElideRight
                maximumLineCount: 12
                wrapMode: Text.Wrap
                font.weight: Font.Medium
            }
        }
    }
    ReplayBar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        player: screen.replay.player
        showsTime: !screen.replay.isFumen
    }
}
