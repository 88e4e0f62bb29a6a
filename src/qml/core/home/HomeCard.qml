import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.View

// A large card of the home screen: a picture, and under it an icon, a title and a line of detail.
T.AbstractButton {
    id: card

    property string iconName
    property string detail
    property bool chosen: false
    default property alias picture: frame.data

    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.description: detail
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        radius: Theme.largeRadius
        color: card.hovered ? Theme.hover : Theme.surface
        border.color: card.chosen ? Theme.accent : Theme.line
        border.width: card.chosen ? 2 : 1

        FocusRing {
            innerRadius: Theme.largeRadius
            visible: card.visualFocus
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: card.height < 240 ? Theme.gap + 2 : Theme.largeGap
        spacing: anchors.margins

        Item {
            id: frame

            Layout.fillWidth: true
            Layout.fillHeight: true
            enabled: false
        }
        // A nested RowLayout would miss that the icon comes and goes with the card's height.
        Item {
            Layout.fillWidth: true
            implicitHeight: lines.implicitHeight

            Icon {
                id: sign

                anchors.verticalCenter: parent.verticalCenter
                width: Theme.tinyControl + 2
                height: width
                visible: card.height >= 240
                name: card.iconName
                color: Theme.accent
            }
            Column {
                id: lines

                anchors.left: parent.left
                anchors.right: parent.right
                anchors.leftMargin: sign.visible ? sign.width + Theme.gap + 2 : 0

                Label {
                    width: lines.width
                    text: card.text
                    elide: Text.ElideRight
                    font.pixelSize: card.width < 240 ? Theme.bodyFont : Theme.largeFont
                    font.weight: Font.Bold
                }
                Label {
                    width: lines.width
                    text: card.detail
                    color: Theme.mutedText
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.tinyFont - 1
                    elide: Text.ElideRight
                    maximumLineCount: 1
                    font.pixelSize: Theme.smallFont
                }
            }
        }
    }
}
