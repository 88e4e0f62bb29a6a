import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.View

// The sign at the start of a world, with its number, its name and how much of it is solved.
T.AbstractButton {
    id: sign

    // The world is a map of number, name, solved and levels.
    required property var world
    property bool hasCursor: false
    readonly property bool isDone: world.solved === world.levels

    text: world.name
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.description: progress.text

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.smallGap
        radius: Theme.sectionGap
        color: sign.hovered ? Theme.openCell : Theme.boardRim
        border.color: Theme.boardEdge

        FocusRing {
            innerRadius: Theme.sectionGap
            visible: sign.hasCursor
        }
        ColumnLayout {
            anchors.centerIn: parent
            width: parent.width - Theme.largeGap
            spacing: Theme.smallGap

            Badge {
                Layout.alignment: Qt.AlignHCenter
                size: Theme.smallControl
                color: sign.isDone ? Theme.gold : Theme.litCell
                icon: sign.isDone ? "star" : ""
                iconColor: "white"

                Label {
                    anchors.centerIn: parent
                    visible: !sign.isDone
                    text: sign.world.number
                    color: "white"
                    font.pixelSize: Theme.largeFont
                    font.weight: Font.Bold
                }
            }
            CardLabel {
                text: sign.text
                color: "white"
                elide: Text.ElideRight
                maximumLineCount: 2
                font.pixelSize: Theme.noteFont
                font.weight: Font.DemiBold
            }
            ProgressLine {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.mediumGap
                Layout.rightMargin: Theme.mediumGap
                share: sign.world.solved / Math.max(1, sign.world.levels)
                color: Theme.litCell
                fillColor: Theme.gold
            }
            CardLabel {
                id: progress

                text: `${sign.world.solved}/${sign.world.levels}`
                color: Theme.sidebarText
                font.pixelSize: Theme.tinyFont
            }
        }
    }

    ScreenReaderText {
        text: sign.hasCursor ? `${sign.text} ${progress.text}` : ""
    }
}
