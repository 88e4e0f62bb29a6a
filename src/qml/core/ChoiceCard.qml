pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.View

// A card with a square picture and a title, for choosing from a grid. LevelCellItem paints cards
// that look the same, so restyle both together.
T.AbstractButton {
    id: card

    property bool chosen: false
    property bool centresTitle: false
    property bool hasCursor: visualFocus
    // If this is set, a badge with this icon is shown in the card's corner.
    property string badgeIcon
    property color badgeColor: Theme.accent
    property alias picture: frame.data
    default property alias content: footer.data

    hoverEnabled: true
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.selected: chosen
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Rectangle {
        id: face

        anchors.fill: parent
        anchors.margins: Theme.smallGap
        radius: Theme.largeRadius
        color: card.hovered ? Theme.hover : Theme.surface
        border.color: card.chosen ? Theme.accent : Theme.line
        border.width: card.chosen ? 2 : 1

        Conditional {
            active: card.hasCursor

            FocusRing {
                anchors.fill: face
                innerRadius: Theme.largeRadius
            }
        }
        Item {
            id: frame

            anchors.left: parent.left
            anchors.right: parent.right
            anchors.top: parent.top
            anchors.margins: Theme.gap + 2
            height: width
        }
        Label {
            anchors.left: frame.left
            anchors.right: frame.right
            anchors.top: frame.bottom
            anchors.topMargin: Theme.smallGap
            leftPadding: card.centresTitle ? 0 : 3
            horizontalAlignment: card.centresTitle ? Text.AlignHCenter : Text.AlignLeft
            text: card.text
            elide: Text.ElideRight
            maximumLineCount: 1
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.tinyFont - 2
            font.pixelSize: card.centresTitle && card.width >= 150 ? Theme.largeFont : Theme.noteFont
            font.weight: Font.DemiBold
        }
        Item {
            id: footer

            anchors.fill: parent
            anchors.margins: Theme.mediumGap + 1
            anchors.bottomMargin: Theme.mediumGap - 1
        }

        Conditional {
            active: card.badgeIcon !== ""

            Badge {
                anchors.right: face.right
                anchors.top: face.top
                anchors.margins: Theme.tinyGap
                size: Theme.tinyControl
                color: card.badgeColor
                icon: card.badgeIcon
                border.color: Theme.surface
                border.width: 2
            }
        }
    }
}
