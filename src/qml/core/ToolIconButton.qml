import QtQuick
import QtQuick.Layouts
import Baibian.View

// One of the icon buttons that share a row under a list.
PushButton {
    Layout.fillWidth: true
    implicitHeight: Theme.mediumControl
    compact: true
}
