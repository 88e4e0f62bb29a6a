import QtQuick
import Baibian.View

// A number under its title, such as the time or the score.
Column {
    id: stat

    property string title
    property string value
    property int valueSize: Theme.statFont

    // The width depends only on the number of digits, so that a ticking clock does not move its neighbours.
    width: Math.max(4 * Theme.noteFont, Math.ceil(titleLabel.implicitWidth), Theme.noteFont * value.length)
    spacing: Theme.tinyGap - 1

    Label {
        id: titleLabel

        anchors.right: parent.right
        text: stat.title
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
    }

    Label {
        width: stat.width
        text: stat.value
        horizontalAlignment: Text.AlignRight
        fontSizeMode: Text.HorizontalFit
        font.pixelSize: stat.valueSize
        font.weight: Font.Bold
    }
}
