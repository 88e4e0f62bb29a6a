import QtQuick
import QtQuick.Templates as T
import Baibian.View

// One day of the calendar of daily puzzles.
T.AbstractButton {
    id: button

    required property int index
    required property int day
    required property string name
    required property bool today
    required property bool playable
    required property var puzzle
    required property bool solved
    required property var solution

    objectName: today ? "today" : "day" + day
    text: name
    opacity: day === 0 ? 0 : 1
    enabled: playable
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.ignored: day === 0
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.description: solved ? qsTr("Solved") : ""
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Rectangle {
        anchors.fill: parent
        anchors.margins: 3
        radius: Theme.radius
        color: !button.playable ? "transparent" : button.hovered ? Theme.hover : button.solved ? Theme.goodSurface : Theme.surface
        border.color: button.today ? Theme.accent : Theme.line
        border.width: button.today ? 3 : 1

        FocusRing {
            innerRadius: Theme.radius
            visible: button.visualFocus
        }
        Label {
            anchors.left: parent.left
            anchors.top: parent.top
            anchors.margins: Theme.smallGap + 1
            text: button.day.toString()
            color: button.today ? Theme.accent : button.playable ? Theme.text : Theme.mutedText
            font.pixelSize: Theme.noteFont
            font.weight: Font.DemiBold
        }
        Icon {
            anchors.left: parent.left
            anchors.bottom: parent.bottom
            anchors.margins: Theme.smallGap
            width: Theme.largeGap
            height: width
            name: button.solved ? "check" : ""
            color: Theme.good
        }
        BoardPicture {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            anchors.margins: Theme.smallGap
            width: Math.min(parent.height - Theme.mediumGap, parent.width - Theme.sectionGap - Theme.tinyGap)
            height: width
            puzzle: button.puzzle
            solution: button.solution
        }
    }
}
