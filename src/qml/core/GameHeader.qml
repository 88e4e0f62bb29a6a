pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The open puzzle's title, with the time, the moves and the best time beside it.
RowLayout {
    id: header

    required property Game game
    readonly property Session session: game.session
    // If this holds a title and a value, they replace the best time.
    property list<string> ownStat
    property bool showsClock: game.player.showsClock
    property bool showsStats: true
    // These items stand between the title and the time.
    property alias extras: extraRow.data

    Layout.fillHeight: false
    spacing: Theme.sectionGap

    PuzzleTitle {
        game: header.game
    }
    Row {
        id: extraRow

        Layout.alignment: Qt.AlignVCenter
        spacing: Theme.largeGap
    }
    Row {
        Layout.alignment: Qt.AlignTop
        visible: header.showsStats

        Conditional {
            active: header.showsStats

            Row {
                spacing: Theme.largeGap

                StatLabel {
                    objectName: "clock"
                    visible: header.showsClock
                    title: qsTr("Time")
                    value: header.session.time
                }
                StatLabel {
                    title: qsTr("Moves")
                    value: header.session.moves.toString()
                }
                StatLabel {
                    readonly property bool onlyAssisted: header.session.bestTime === "" && header.session.bestAssistedTime !== ""

                    visible: header.showsClock || header.ownStat.length > 0
                    title: header.ownStat[0] ?? (onlyAssisted ? qsTr("Best, assisted") : qsTr("Best"))
                    value: header.ownStat[1] ?? (header.session.bestTime || header.session.bestAssistedTime || "–")
                }
            }
        }
    }
}
