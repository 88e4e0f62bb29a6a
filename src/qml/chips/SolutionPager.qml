pragma ComponentBehavior: Bound

import QtQuick
import Baibian.View

// A level's picture with the latest solution that the player has found. If they have found
// several, two arrows page through them.
Item {
    id: pager

    required property var puzzle
    required property var solutions
    readonly property int count: solutions.length
    // This counts back from the latest solution.
    property int pagesBack: 0
    readonly property int pageIndex: count > 0 ? count - 1 - pagesBack % count : 0
    property int arrowFocusPolicy: Qt.TabFocus

    function changePage(pages: int): void {
        if (count > 0)
            pagesBack = (pagesBack - pages + count) % count;
    }

    BoardPicture {
        anchors.fill: parent
        // The picture leaves room for the arrows.
        anchors.leftMargin: pager.count > 1 ? Theme.tinyControl - Theme.gap : 0
        anchors.rightMargin: anchors.leftMargin
        puzzle: pager.puzzle
        solution: pager.solutions[pager.pageIndex] ?? false
    }
    Repeater {
        model: pager.count > 1 ? 2 : 0

        PushButton {
            required property int index

            objectName: index === 0 ? "previousSolution" : "nextSolution"
            anchors.verticalCenter: pager.verticalCenter
            anchors.left: index === 0 ? pager.left : undefined
            anchors.right: index === 1 ? pager.right : undefined
            anchors.margins: -Theme.gap
            implicitHeight: Theme.tinyControl - 2
            radius: height / 2
            compact: true
            focusPolicy: pager.arrowFocusPolicy
            iconName: index === 0 ? "left" : "right"
            text: index === 0 ? qsTr("Previous solution") : qsTr("Next solution")
            onClicked: pager.changePage(2 * index - 1)
        }
    }
    Conditional {
        active: pager.count > 1

        Rectangle {
            anchors.horizontalCenter: pager.horizontalCenter
            anchors.verticalCenter: pager.bottom
            anchors.verticalCenterOffset: -Theme.tinyGap
            width: Math.ceil(pageLabel.implicitWidth) + Theme.mediumGap
            height: Theme.tinyFont + Theme.tinyGap
            radius: height / 2
            color: Theme.surface
            border.color: Theme.line

            Label {
                id: pageLabel

                objectName: "solutionPage"
                anchors.centerIn: parent
                text: `${pager.pageIndex + 1}/${pager.count}`
                font.pixelSize: Theme.tinyFont - 1
                font.weight: Font.Medium
            }
        }
    }
}
