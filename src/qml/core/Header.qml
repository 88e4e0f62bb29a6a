import QtQuick
import Baibian.Model
import Baibian.View

Item {
    id: header

    required property Game game
    readonly property Session session: game.session

    implicitHeight: 56

    Label {
        id: caption

        width: Math.min(implicitWidth, stats.x - 24 - (assisted.visible ? assisted.width + 10 : 0))
        text: header.game.caption
        color: Theme.mutedText
        elide: Text.ElideMiddle
        maximumLineCount: 1
        font.pixelSize: 14
        font.weight: Font.Medium
    }
    Rectangle {
        id: assisted

        anchors.left: caption.right
        anchors.leftMargin: 10
        anchors.verticalCenter: caption.verticalCenter
        width: assistedLabel.implicitWidth + 16
        height: 20
        radius: 10
        color: "transparent"
        border.color: Theme.line
        visible: header.session.assisted

        Label {
            id: assistedLabel

            anchors.centerIn: parent
            text: qsTr("Assisted")
            color: Theme.mutedText
            font.pixelSize: 12
        }
    }
    Label {
        objectName: "heading"
        anchors.baseline: parent.top
        anchors.baselineOffset: 48
        width: stats.x - 24
        text: header.game.heading
        elide: Text.ElideRight
        maximumLineCount: 1
        font.pixelSize: 28
        font.weight: Font.Bold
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
