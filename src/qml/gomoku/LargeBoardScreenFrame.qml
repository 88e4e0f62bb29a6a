import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// A screen with a large board, and a column of controls beside it.
ScreenFrame {
    id: screen

    required property GomokuGame game
    required property PointModel points
    property alias nextStone: stones.nextStone
    property alias boardTakesPlainArrows: stones.takesPlainArrows
    property alias controls: panel.data

    signal picked(cell: int)

    notices: game.notices
    backText: qsTr("Back")

    Item {
        id: content

        readonly property real panelWidth: screen.width < 900 ? 232 : 300

        anchors.horizontalCenter: parent.horizontalCenter
        width: stones.width + screen.margin + panelWidth
        height: parent.height

        StoneBoard {
            id: stones

            anchors.verticalCenter: parent.verticalCenter
            width: Math.floor(Math.min(content.height, content.parent.width - screen.margin - content.panelWidth))
            focus: true
            points: screen.points
            onPicked: cell => screen.picked(cell)
        }
        ColumnLayout {
            id: panel

            anchors.right: parent.right
            width: content.panelWidth
            height: parent.height
            spacing: Theme.gap
        }
    }
}
