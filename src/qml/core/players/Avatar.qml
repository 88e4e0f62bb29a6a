import QtQuick
import Baibian.View

// A player's round picture.
Icon {
    required property string avatar
    property real size: Theme.control

    implicitWidth: size
    implicitHeight: size
    name: avatar === "" ? "" : `avatar-${avatar}`
}
