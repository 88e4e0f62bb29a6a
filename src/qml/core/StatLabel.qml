import QtQuick
import Baibian.View

// A number under its title, such as the time or the score.
Column {
    id: stat

    property string title
    property string value
    property int valueSize: Theme.statFont
    property int alignment: Text.AlignRight

    // The width depends only on the number of digits, so that a ticking clock does not move its neighbours.
    width: Math.max(4 * Theme.noteFont, Math.ceil(titleLabel.implicitWidth), Theme.noteFont * value.length)
    spacing: Theme.tinyGap - 1

    Label {
        id: titleLabel

        x: stat.alignment === Text.AlignRight ? stat.width - width : 0
        text: stat.title
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
    }

    Label {
        width: stat.width
        text: stat.value
        horizontalAlignment: stat.alignment
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.tinyFont
        font.pixelSize: stat.valueSize
        font.weight: Font.Bold
    }
}
