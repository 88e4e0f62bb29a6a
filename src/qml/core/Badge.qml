import QtQuick
import Baibian.Model
import Baibian.View

// A sign in a disc: the cue that goes with a colour.
Rectangle {
    id: badge

    property alias icon: sign.name
    property alias iconColor: sign.color

    width: 24
    height: width
    radius: width / 2

    Icon {
        id: sign

        anchors.centerIn: parent
        width: 2 * Math.round(badge.width * 0.33)
        height: width
        color: Theme.surface
    }
}
