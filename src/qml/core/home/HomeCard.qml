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
        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap + 2

            Icon {
                Layout.preferredWidth: Theme.tinyControl + 2
                Layout.preferredHeight: Theme.tinyControl + 2
                visible: card.height >= 240
                name: card.iconName
                color: Theme.accent
            }
            ColumnLayout {
                spacing: 0

                Label {
                    Layout.fillWidth: true
                    text: card.text
                    elide: Text.ElideRight
                    font.pixelSize: card.width < 240 ? Theme.bodyFont : Theme.largeFont
                    font.weight: Font.Bold
                }
                Label {
                    Layout.fillWidth: true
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
