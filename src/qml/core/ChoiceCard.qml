import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// One of a grid of pictures to choose from.
T.AbstractButton {
    id: card

    property bool chosen: false
    property bool hasCursor: visualFocus
    // Of a badge in its corner, if it has one.
    property string badgeIcon
    property color badgeColor: Theme.accent
    property alias picture: frame.data
    default property alias content: face.data

    hoverEnabled: true
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.selected: chosen
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Rectangle {
        id: face

        anchors.fill: parent
        anchors.margins: 6
        radius: 14
        color: card.hovered ? Theme.hover : Theme.surface
        border.color: card.chosen ? Theme.accent : Theme.line
        border.width: card.chosen ? 2 : 1

        FocusRing {
            innerRadius: 14
            visible: card.hasCursor
        }
        Item {
            id: frame

            x: 10
            y: 10
            width: face.width - 20
            height: width
        }
        Badge {
            x: face.width - width - 4
            y: 4
            width: 28
            visible: card.badgeIcon !== ""
            color: card.badgeColor
            icon: card.badgeIcon
            border.color: Theme.surface
            border.width: 2
        }
        Label {
            x: 13
            y: face.width - 4
            width: face.width - 20
            text: card.text
            elide: Text.ElideRight
            maximumLineCount: 1
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 10
            font.pixelSize: 14
            font.weight: Font.DemiBold
        }
    }
}
