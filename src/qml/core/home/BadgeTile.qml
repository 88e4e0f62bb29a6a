import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// One badge on the progress page. A badge that has not been earned yet is only outlined.
Rectangle {
    id: tile

    required property badgeProgress modelData
    readonly property bool isEarned: modelData.isEarned

    height: 2 * Theme.mediumControl
    radius: Theme.largeRadius
    color: isEarned ? Theme.surface : "transparent"
    border.color: Theme.line
    Accessible.role: Accessible.Grouping
    Accessible.name: isEarned ? qsTr("Earned") : qsTr("Not earned yet")

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.mediumGap
        anchors.rightMargin: Theme.gap
        spacing: Theme.mediumGap

        Badge {
            size: Theme.control + 2
            color: tile.isEarned ? Theme.gold : "transparent"
            border.color: tile.isEarned ? Qt.darker(Theme.gold, 1.15) : Theme.line
            border.width: 2
            icon: tile.modelData.icon
            iconColor: tile.isEarned ? Theme.boardRim : Theme.ring
        }
        ColumnLayout {
            Layout.fillHeight: false
            spacing: 1

            Label {
                Layout.fillWidth: true
                text: tile.modelData.title
                color: tile.isEarned ? Theme.text : Theme.mutedText
                elide: Text.ElideRight
                font.weight: Font.DemiBold
            }
            Note {
                text: tile.modelData.feat
                font.pixelSize: Theme.tinyFont
            }
        }
    }
}
