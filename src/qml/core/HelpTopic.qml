import QtQuick
import Baibian.Model
import Baibian.View

Item {
    id: topic

    property alias icon: sign.icon
    property alias title: heading.text
    property alias text: body.text

    width: parent.width
    height: body.y + body.height

    Badge {
        id: sign

        width: 36
        color: Theme.hover
        iconColor: Theme.accent
    }
    Label {
        id: heading

        x: 48
        font.weight: Font.DemiBold
    }
    Label {
        id: body

        x: 48
        y: 21
        width: topic.width - x
        color: Theme.mutedText
        wrapMode: Text.Wrap
        font.pixelSize: 14
    }
}
