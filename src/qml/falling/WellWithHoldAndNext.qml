pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// A well between its held piece and its next pieces, with the meter of the rows that wait to rise.
Item {
    id: frame

    required property WellModel well
    required property bool patterned
    // The frame is as large as this allows.
    required property size room
    property bool hidden: false
    property bool dimmed: false
    property bool hasKeys: false

    readonly property int cell: Math.max(8, Math.floor(Math.min(room.height / (well.shownRows + 0.45), room.width / 19.2)))
    readonly property int rim: Math.round(0.35 * cell)
    readonly property int sideWidth: Math.round(3.9 * cell)
    readonly property real holdBottom: hold.visible ? hold.height : 0
    readonly property alias wellView: view

    width: tray.width + 2 * (sideWidth + rim)
    height: tray.height

    BoardRim {
        id: tray

        objectName: "well"
        anchors.horizontalCenter: parent.horizontalCenter
        width: view.width + 2 * frame.rim
        height: view.y + view.height + frame.rim
        radius: 1.5 * frame.rim

        FocusRing {
            innerRadius: tray.radius
            visible: Theme.showsFocus && frame.hasKeys
        }
        WellView {
            id: view

            x: frame.rim
            y: Math.round(0.1 * frame.cell)
            well: frame.well
            cell: frame.cell
            patterned: frame.patterned
            hidden: frame.hidden
            opacity: frame.dimmed ? 0.55 : 1
        }
        Rectangle {
            objectName: "meter"
            anchors.bottom: view.bottom
            x: 1
            width: frame.rim - 1
            height: Math.min(frame.well.waitingRows, frame.well.shownRows - 1) * frame.cell
            visible: height > 0 && !frame.hidden
            radius: width / 2
            color: Theme.alarm
        }
        Conditional {
            active: frame.well.waitingRows > 0 && !frame.hidden

            Rectangle {
                x: -width / 2 + frame.rim / 2
                y: view.y + view.height - Math.min(frame.well.waitingRows, frame.well.shownRows - 1) * frame.cell - height / 2
                width: Theme.largeGap + Theme.smallGap
                height: width
                radius: width / 2
                color: Theme.alarm

                Label {
                    anchors.centerIn: parent
                    text: frame.well.waitingRows.toString()
                    color: Theme.boardRim
                    font.pixelSize: Theme.smallFont
                    font.weight: Font.Bold
                    Accessible.name: qsTr("%n row(s) waiting", "", frame.well.waitingRows)
                }
            }
        }
        Conditional {
            active: frame.well.inDanger && !frame.hidden && !frame.dimmed

            Rectangle {
                objectName: "danger"
                anchors.fill: tray
                radius: tray.radius
                color: "transparent"
                border.color: Theme.alarm
                border.width: Math.max(2, Math.round(frame.rim / 2))

                Icon {
                    anchors.right: parent.right
                    anchors.top: parent.top
                    anchors.margins: frame.rim
                    width: frame.cell
                    height: width
                    name: "alert"
                    color: Theme.alarm
                }
                ScreenReaderText {
                    text: qsTr("The stack is near the top.")
                }
            }
        }
    }
    PieceTray {
        id: hold

        objectName: "hold"
        width: frame.sideWidth
        visible: frame.well.hasHold
        title: qsTr("Hold")
        pieces: [frame.well.held]
        patterned: frame.patterned
        hidden: frame.hidden
        dimmed: !frame.well.canHold
    }
    PieceTray {
        objectName: "next"
        anchors.right: parent.right
        width: frame.sideWidth
        title: qsTr("Next")
        pieces: frame.well.next
        count: frame.well.preview
        patterned: frame.patterned
        hidden: frame.hidden
    }
}
