import QtQuick
import Baibian.Model
import Baibian.View

Item {
    id: header

    required property Game game
    readonly property Session session: game.session

    implicitHeight: 56

    Heading {
        width: stats.x - 24
        game: header.game
    }
    Row {
        id: stats

        anchors.right: parent.right
        spacing: 16

        Stat {
            title: qsTr("Time")
            value: header.session.time
        }
        Stat {
            title: qsTr("Moves")
            value: header.session.moves.toString()
        }
        Stat {
            readonly property bool onlyAssisted: header.session.bestTime === "" && header.session.bestAssistedTime !== ""

            title: onlyAssisted ? qsTr("Best, assisted") : qsTr("Best")
            value: header.session.bestTime || header.session.bestAssistedTime || "–"
        }
    }
}
