import QtQuick
import QtQuick.Templates as T
import Baibian.View

// A tab that shows a pack's name and how many of its levels are solved.
T.AbstractButton {
    id: tab

    property string progress
    property bool chosen: false

    implicitWidth: row.width + 2 * Theme.largeGap
    implicitHeight: Theme.smallControl - 2
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.PageTab
    Accessible.name: text
    Accessible.selected: chosen
    Accessible.description: progress
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Rectangle {
        anchors.fill: parent
        radius: height / 2
        color: tab.chosen ? Theme.accent : tab.hovered ? Theme.hover : Theme.surface
        border.color: tab.chosen ? Theme.accent : Theme.line

        FocusRing {
            innerRadius: tab.height / 2
            visible: tab.visualFocus
        }
    }
    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.gap

        Label {
            id: name

            width: Math.min(implicitWidth, 180)
            text: tab.text
            color: tab.chosen ? Theme.accentText : Theme.text
            elide: Text.ElideMiddle
            maximumLineCount: 1
            font.weight: Font.DemiBold
        }
        Label {
            anchors.baseline: name.baseline
            visible: text !== ""
            text: tab.progress
            color: tab.chosen ? Theme.accentText : Theme.mutedText
            font.pixelSize: Theme.tinyFont
        }
    }
}
