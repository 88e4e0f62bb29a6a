import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// A tab that shows a pack's name and how many of its levels are solved.
T.AbstractButton {
    id: tab

    required property int index
    required property string name
    required property string progress
    required property LevelListModel levelList
    // In a list, the tab is a flat row with its text at the left.
    property bool inList: false
    property bool hasCursor: visualFocus
    readonly property bool chosen: index === levelList.pack

    objectName: "pack" + index
    text: name
    implicitWidth: Math.min(nameLabel.implicitWidth, 180) + progressLabel.implicitWidth + 2 * Theme.largeGap
    implicitHeight: Theme.smallControl - 2
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.PageTab
    Accessible.name: text
    Accessible.selected: chosen
    Accessible.description: progress
    onClicked: levelList.pack = index
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Rectangle {
        anchors.fill: parent
        radius: tab.inList ? Theme.gap : height / 2
        color: tab.chosen ? Theme.accent : tab.hovered ? Theme.hover : tab.inList ? "transparent" : Theme.surface
        border.color: tab.chosen ? Theme.accent : tab.inList ? "transparent" : Theme.line

        FocusRing {
            innerRadius: tab.inList ? Theme.gap : tab.height / 2
            visible: tab.hasCursor
        }
    }
    Label {
        id: nameLabel

        anchors.left: parent.left
        anchors.right: progressLabel.left
        anchors.leftMargin: Theme.largeGap
        anchors.verticalCenter: parent.verticalCenter
        text: tab.text
        color: tab.chosen ? Theme.accentText : Theme.text
        elide: Text.ElideMiddle
        maximumLineCount: 1
        font.weight: Font.DemiBold
    }
    Label {
        id: progressLabel

        anchors.right: parent.right
        anchors.rightMargin: Theme.largeGap - 1
        anchors.baseline: nameLabel.baseline
        leftPadding: text === "" ? 0 : Theme.gap
        text: tab.progress
        color: tab.chosen ? Theme.accentText : Theme.mutedText
        font.pixelSize: Theme.tinyFont
    }
}
