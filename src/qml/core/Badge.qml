import QtQuick
import Baibian.View

// A round badge with an icon, so that a colour is never the only cue.
Rectangle {
    id: badge

    property alias icon: sign.name
    property alias iconColor: sign.color
    property real size: 24

    implicitWidth: size
    implicitHeight: size
    radius: width / 2

    Icon {
        id: sign

        anchors.centerIn: parent
        width: 2 * Math.round(badge.width * 0.33)
        height: width
        color: Theme.surface
    }
}
