import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// A row of the list of packs, with the pack's name and how many of its levels are solved.
T.AbstractButton {
    id: row

    required property int index
    required property string name
    required property string iconName
    required property string progress
    required property real solvedShare
    required property LevelListModel levelList
    property bool hasCursor: false
    readonly property bool chosen: index === levelList.pack
    readonly property color ink: chosen ? Theme.accentText : Theme.text

    objectName: "pack" + index
    text: name
    implicitHeight: Theme.control + Theme.tinyGap
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.PageTab
    Accessible.name: text
    Accessible.selected: chosen
    Accessible.description: progress
    onClicked: levelList.pack = index

    Rectangle {
        anchors.fill: parent
        anchors.bottomMargin: 2
        radius: Theme.radius
        color: row.chosen ? Theme.accent : row.hovered ? Theme.hover : "transparent"

        FocusRing {
            innerRadius: Theme.radius
            visible: row.hasCursor
        }
    }
    Icon {
        id: sign

        anchors.left: parent.left
        anchors.leftMargin: Theme.gap + 2
        anchors.verticalCenter: parent.verticalCenter
        name: row.iconName
        color: row.chosen ? row.ink : Theme.mutedText
    }
    Label {
        id: nameLabel

        anchors.left: sign.right
        anchors.right: parent.right
        anchors.margins: Theme.gap + 2
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: progressLabel.visible ? -Theme.gap : 0
        text: row.text
        color: row.ink
        elide: Text.ElideMiddle
        maximumLineCount: 1
        font.pixelSize: Theme.noteFont
        font.weight: Font.DemiBold
    }
    ProgressLine {
        anchors.left: nameLabel.left
        anchors.right: progressLabel.left
        anchors.verticalCenter: progressLabel.verticalCenter
        visible: progressLabel.visible
        share: row.solvedShare
        color: row.chosen ? Qt.rgba(row.ink.r, row.ink.g, row.ink.b, 0.3) : Theme.line
        fillColor: row.chosen ? row.ink : Theme.fixedCell
    }
    Label {
        id: progressLabel

        anchors.right: nameLabel.right
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        width: Math.max(implicitWidth, Theme.control)
        leftPadding: Theme.smallGap
        visible: text !== ""
        text: row.progress
        color: row.chosen ? row.ink : Theme.mutedText
        horizontalAlignment: Text.AlignRight
        font.pixelSize: Theme.tinyFont
    }
}
