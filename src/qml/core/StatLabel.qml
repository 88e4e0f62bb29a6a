import QtQuick
import Baibian.Model
import Baibian.View

Column {
    id: stat

    property string title
    property string value
    property int valueSize: 22

    // Wide enough that ticking digits don't push their neighbours about.
    width: Math.max(56, titleLabel.implicitWidth, 14 * value.length)
    spacing: 3

    Label {
        id: titleLabel

        anchors.right: parent.right
        text: stat.title
        color: Theme.mutedText
        font.pixelSize: 13
    }
    Label {
        anchors.right: parent.right
        width: stat.width
        text: stat.value
        horizontalAlignment: Text.AlignRight
        fontSizeMode: Text.HorizontalFit
        font.pixelSize: stat.valueSize
        font.weight: Font.Bold
    }
}
