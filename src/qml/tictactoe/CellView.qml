pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

Rectangle {
    id: cell

    required property string mark
    required property bool last
    required property bool winning
    required property bool hinted
    required property int note
    // This is the mark that a click would make here, which is drawn faintly.
    property string offer
    property bool dimmed: false
    readonly property string noteText: ["", qsTr("Loss"), qsTr("Draw"), qsTr("Win"), qsTr("Danger")][note]

    radius: Theme.crispRadius(Math.max(2, 0.11 * width))
    color: last || winning ? Theme.litCell : Theme.openCell
    opacity: dimmed && !winning ? 0.45 : 1
    border.color: Theme.gold
    border.width: hinted ? Math.max(2, Math.round(0.035 * width)) : 0
    Accessible.role: Accessible.Cell
    Accessible.description: mark || noteText

    Behavior on opacity {
        EaseAnimation {
            duration: 3 * Theme.easeMs
        }
    }

    Conditional {
        active: cell.mark !== ""

        MarkView {
            objectName: "mark"
            width: cell.width
            mark: cell.mark

            EaseAnimation on progress {
                from: 0
                to: 1
                duration: 2 * Theme.easeMs
                easing.type: Easing.OutSine
            }
        }
    }
    Conditional {
        active: cell.last && !cell.dimmed

        Rectangle {
            x: cell.width - width - y
            y: Math.round(0.05 * cell.width) - 1
            width: Math.round(Math.min(14, Math.max(4, 0.22 * cell.width)))
            height: width
            radius: width / 2
            color: "white"
        }
    }
    Conditional {
        active: cell.mark === "" && cell.offer !== ""

        MarkView {
            width: cell.width
            mark: cell.offer
            opacity: cell.hinted ? 0.5 : 0.28
        }
    }
    Conditional {
        active: cell.note !== CellModel.NoNote

        Rectangle {
            id: badge

            readonly property bool hasWords: cell.width >= 76

            objectName: "note"
            x: Math.round((cell.width - width) / 2)
            y: Math.round((cell.height - height) / 2)
            width: hasWords ? words.implicitWidth + height : height
            height: hasWords ? 26 : Math.min(26, Math.round(0.72 * cell.width))
            radius: height / 2
            color: [Theme.boardRim, Theme.boardRim, Theme.litCell, "white", Theme.gold][cell.note]

            Label {
                id: words

                anchors.centerIn: parent
                visible: badge.hasWords
                text: cell.noteText
                color: cell.note === CellModel.Loses ? Theme.sidebarText : cell.note === CellModel.Draws ? "white" : Theme.boardRim
                font.pixelSize: Theme.noteFont
                font.weight: Font.Bold
            }
            Icon {
                anchors.centerIn: parent
                width: 2 * Math.round(0.35 * badge.height)
                height: width
                name: badge.hasWords ? "" : ["", "down", "equal", "check", "alert"][cell.note]
                color: words.color
            }
        }
    }
}
