import QtQuick
import Baibian.View

// Shows the goal without words: the board as it begins, an arrow, and the board filled, with a star.
Row {
    id: goal

    required property var puzzle
    readonly property real size: 2 * Theme.tinyControl - Theme.tinyGap

    objectName: "goal"
    spacing: 2
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The goal is to cover all that is blue.")

    BoardPicture {
        width: goal.size
        height: width
        puzzle: goal.puzzle
    }
    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: "next"
        color: Theme.mutedText
    }
    BoardPicture {
        width: goal.size
        height: width
        puzzle: goal.puzzle
        finished: true

        Badge {
            anchors.right: parent.right
            anchors.top: parent.top
            anchors.margins: -Theme.smallGap
            size: 20
            color: Theme.gold
            border.color: Theme.window
            border.width: 2
            icon: "star"
            iconColor: "white"
        }
    }
}
