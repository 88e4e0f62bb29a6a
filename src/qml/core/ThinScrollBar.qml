import QtQuick
import QtQuick.Templates as T
import Baibian.View

T.ScrollBar {
    id: bar

    implicitWidth: 12
    implicitHeight: 12
    padding: 3
    minimumSize: 0.06
    visible: size < 1

    contentItem: Rectangle {
        radius: Math.min(width, height) / 2
        color: Theme.mutedText
        opacity: bar.pressed ? 0.9 : 0.45
    }
}
