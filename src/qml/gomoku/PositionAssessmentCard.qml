import QtQuick
import QtQuick.Layouts
import Baibian.View

// What the engine says about the position beside it. Its height is fixed, so that nothing moves.
Rectangle {
    id: card

    property alias headline: headlineLabel.text
    property alias detail: detailLabel.text

    Layout.fillWidth: true
    implicitHeight: 7 * Theme.bodyFont + Theme.gap
    radius: Theme.largeRadius
    color: Theme.surface
    border.color: Theme.line

    Column {
        anchors.fill: parent
        anchors.margins: Theme.mediumGap
        spacing: Theme.tinyGap

        Label {
            id: headlineLabel

            objectName: "headline"
            width: parent.width
            wrapMode: Text.Wrap
            font.weight: Font.Bold
        }
        Note {
            id: detailLabel

            width: parent.width
        }
    }
    ScreenReaderText {
        text: `${card.headline} ${card.detail}`
    }
}
