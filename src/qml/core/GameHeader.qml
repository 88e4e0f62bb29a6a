import QtQuick
import Baibian.Model
import Baibian.View

Item {
    id: header

    required property Game game
    readonly property Session session: game.session
    // A title and a value, in place of the best time.
    property list<string> ownStat

    implicitHeight: 56

    PuzzleTitle {
        width: stats.x - 24
        game: header.game
    }
    Row {
        id: stats

        anchors.right: parent.right
        spacing: 16

        StatLabel {
            title: qsTr("Time")
            value: header.session.time
        }
        StatLabel {
            title: qsTr("Moves")
            value: header.session.moves.toString()
        }
        StatLabel {
            readonly property bool onlyAssisted: header.session.bestTime === "" && header.session.bestAssistedTime !== ""

            title: header.ownStat[0] ?? (onlyAssisted ? qsTr("Best, assisted") : qsTr("Best"))
            value: header.ownStat[1] ?? (header.session.bestTime || header.session.bestAssistedTime || "–")
        }
    }
}
